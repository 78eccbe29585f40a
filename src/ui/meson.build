ui_lib = static_library(
  'ui',
  files('notation.c', 'plain.c', 'screen.c'),
  dependencies: [tutor, ncurses],
  c_args: strict,
)
ui = declare_dependency(link_with: ui_lib, dependencies: [tutor, ncurses])
