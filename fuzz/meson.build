fuzz_targets = ['activities', 'cards', 'lesson', 'lines', 'pack', 'pbn', 'progress', 'request']
fuzz_libraries = {}
foreach name : fuzz_targets
  fuzz_libraries += {
    name: static_library(
      'fuzz_' + name,
      name + '.c',
      dependencies: up_to['ui/screen'],
      c_args: strict,
      build_by_default: false,
    ),
  }
endforeach

fuzz = declare_dependency(
  link_with: static_library(
    'fuzz',
    'fuzz.c',
    dependencies: up_to['ui/screen'],
    c_args: strict + ['-DSOURCE_FOLDER="@0@"'.format(meson.project_source_root())],
    build_by_default: false,
  ),
  include_directories: include_directories('.'),
  dependencies: up_to['ui/screen'],
)

if get_option('fuzz')
  foreach name, library : fuzz_libraries
    executable(name, link_whole: library, dependencies: fuzz, link_args: '-fsanitize=fuzzer')
  endforeach
endif
