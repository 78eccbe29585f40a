rules_lib = static_library(
  'rules',
  files('card.c', 'deal.c', 'names.c', 'play.c', 'random.c', 'score.c', 'stock.c'),
  include_directories: src_include,
  c_args: strict,
)
rules = declare_dependency(link_with: rules_lib, include_directories: src_include)
