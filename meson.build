project(
  'whist',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'buildtype=release', 'warning_level=2'],
)

cc = meson.get_compiler('c')
add_project_arguments('-D_DEFAULT_SOURCE', language: 'c')
strict = cc.get_supported_arguments(
  '-Wconversion',
  '-Wno-sign-conversion',
  '-Wformat=2',
  '-Wmissing-prototypes',
  '-Wpedantic',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wundef',
  '-Wvla',
  '-Wwrite-strings',
)

threads = dependency('threads')
maths = cc.find_library('m', required: false)
glib = dependency('glib-2.0', version: '>=2.68', include_type: 'system')
libxml = dependency('libxml-2.0', include_type: 'system')
jansson = dependency('jansson', version: '>=2.13', include_type: 'system')
sqlite = dependency('sqlite3', version: '>=3.34', include_type: 'system')
libarchive = dependency('libarchive', version: '>=3.3', include_type: 'system')
ncurses = dependency('ncursesw', include_type: 'system')
microhttpd = dependency(
  'libmicrohttpd',
  version: '>=0.9.71',
  required: get_option('web'),
  include_type: 'system',
)

subdir('src')

whist = executable('whist', 'src/cli/main.c', dependencies: up_to['cli'], c_args: strict, install: true)

custom_target(
  'layers',
  command: [files('scripts/layers'), ' '.join(cc.cmd_array()), layer_order],
  output: 'layers.txt',
  capture: true,
  build_always_stale: true,
  build_by_default: true,
)

foreach folder : ['lessons', 'puzzles', 'reference', 'schema', 'web']
  install_subdir(folder, install_dir: get_option('datadir') / 'whist')
endforeach
install_subdir('docs', install_dir: get_option('datadir') / 'doc' / 'whist')
install_data('README.md', install_dir: get_option('datadir') / 'doc' / 'whist')

subdir('tools/describe')
subdir('fuzz')
subdir('tools/fit')
executable('refile_puzzles', 'tools/refile_puzzles.c', dependencies: up_to['mining'], c_args: strict)
executable('mine_contract_puzzles', 'tools/mine_contract_puzzles.c', dependencies: up_to['mining'], c_args: strict)
executable('seeded_learner', 'tools/seeded_learner.c', dependencies: glib, build_by_default: false)

cmocka = dependency('cmocka', required: get_option('tests'))
libdds = cc.find_library('dds', has_headers: 'dds/dll.h', required: get_option('tests'))
vterm = dependency('vterm', required: get_option('tests'), include_type: 'system')
if cmocka.found() and libdds.found() and vterm.found() and microhttpd.found()
  subdir('tests')
  subdir('bench')
endif
