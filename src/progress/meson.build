progress_lib = static_library(
  'progress',
  files('store.c'),
  include_directories: src_include,
  dependencies: [glib, sqlite],
  c_args: strict,
)
progress = declare_dependency(
  link_with: progress_lib,
  include_directories: src_include,
  dependencies: [glib, sqlite],
)
