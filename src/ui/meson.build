ui_lib = static_library(
  'ui',
  files(
    'canvas.c',
    'draw.c',
    'draw_chart.c',
    'draw_menu.c',
    'draw_step.c',
    'draw_table.c',
    'flow.c',
    'keys.c',
    'notation.c',
    'selection.c',
    'sender.c',
    'plain.c',
    'screen.c',
    'terminal.c',
  ),
  dependencies: [tutor, ncurses],
  c_args: strict,
)
ui = declare_dependency(link_with: ui_lib, dependencies: [tutor, ncurses])
