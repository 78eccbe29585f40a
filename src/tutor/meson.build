tutor_lib = static_library(
  'tutor',
  files(
    'activity.c',
    'app.c',
    'command.c',
    'exercise.c',
    'judge.c',
    'lesson.c',
    'library.c',
    'menus.c',
    'narrate.c',
    'puzzles.c',
    'quiz.c',
    'scene.c',
    'step.c',
  ),
  dependencies: [formats, progress],
  c_args: strict,
)
tutor = declare_dependency(link_with: tutor_lib, dependencies: [formats, progress])
