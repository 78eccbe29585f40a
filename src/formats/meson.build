formats_lib = static_library(
  'formats',
  files(
    'document.c',
    'exercise_xml.c',
    'expert_line.c',
    'fault.c',
    'glossary.c',
    'load.c',
    'position_line.c',
    'saved_game.c',
    'text_line.c',
    'typed.c',
    'view_line.c',
    'xml.c',
  ),
  dependencies: [coach, libxml],
  c_args: strict,
)
formats = declare_dependency(link_with: formats_lib, dependencies: [coach, libxml])
