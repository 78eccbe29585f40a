tests_include = include_directories('.')
oracle = declare_dependency(
  link_with: static_library(
    'oracle',
    files('support/oracle.c', 'support/positions.c'),
    include_directories: tests_include,
    dependencies: [solver, libdds],
  ),
  include_directories: tests_include,
  dependencies: [solver, libdds],
)
