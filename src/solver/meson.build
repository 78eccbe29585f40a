# Each search is built once for each set of instructions; the solver picks one at run time.
search_source = files('search.c')
other_search_sources = files('misere_search.c', 'sides_search.c')
search_builds = {'portable': []}
if host_machine.cpu_family() == 'x86_64'
  search_builds += {'avx2': ['-mavx2', '-mbmi', '-mbmi2', '-mpopcnt', '-mlzcnt']}
endif

searches = []
foreach name, flags : search_builds
  searches += static_library(
    'search_' + name,
    search_source + other_search_sources,
    c_args: strict + flags + ['-DSEARCH_ENTRY(search)=search##_' + name],
    dependencies: below,
  ).extract_all_objects(recursive: false)
endforeach

solver_sources = files(
  'first_guess.c',
  'search_setup.c',
  'solver.c',
  'thread_pool.c',
  'transposition_table.c',
  'two_hand_search.c',
)
solver_lib = static_library(
  'solver',
  solver_sources,
  'order_weights.c',
  objects: searches,
  dependencies: [below, threads],
  c_args: strict,
)
solver = declare_dependency(link_with: solver_lib, dependencies: [below, threads])
