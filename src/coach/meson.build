coach_lib = static_library(
  'coach',
  files('defence.c', 'explain.c', 'novice.c', 'prose.c', 'topics.c', 'view.c'),
  dependencies: [solver, glib],
  c_args: strict,
)
coach = declare_dependency(link_with: coach_lib, dependencies: [solver, glib])
