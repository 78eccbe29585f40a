progress_lib = static_library(
  'progress',
  files(
    'database.c',
    'fsrs.c',
    'glicko.c',
    'migrations.c',
    'rating.c',
    'salvage.c',
    'snapshot.c',
    'sql.c',
    'standing.c',
    'store.c',
    'transfer.c',
  ),
  include_directories: src_include,
  dependencies: [glib, sqlite, maths],
  c_args: strict,
)
progress = declare_dependency(
  link_with: progress_lib,
  include_directories: src_include,
  dependencies: [glib, sqlite, maths],
)
