bindir = get_option('prefix') / get_option('bindir')
up_to_prefix = '.'
foreach part : get_option('bindir').split('/')
  up_to_prefix = up_to_prefix / '..'
endforeach

config = configuration_data()
config.set_quoted('WHIST_VERSION', meson.project_version())
config.set_quoted('WHIST_SOURCE_DIR', meson.project_source_root())
config.set_quoted('WHIST_BINDIR', bindir)
config.set_quoted('WHIST_DATA_FROM_BINDIR', up_to_prefix / get_option('datadir') / 'whist')
configure_file(output: 'config.h', configuration: config)

cli_lib = static_library(
  'cli',
  files(
    'advise.c',
    'check.c',
    'cli.c',
    'commands.c',
    'convert.c',
    'drill.c',
    'folders.c',
    'home.c',
    'learn.c',
    'list.c',
    'mine.c',
    'new.c',
    'numbers.c',
    'play.c',
    'positions.c',
    'practice.c',
    'progress_bar.c',
    'puzzle.c',
    'record.c',
    'review.c',
    'settings.c',
    'sitting.c',
    'solve.c',
    'stats.c',
    'transfer.c',
  ),
  dependencies: [author, ui],
  c_args: strict,
)
cli = declare_dependency(
  link_with: cli_lib,
  include_directories: include_directories('.'),
  dependencies: [author, ui],
)
