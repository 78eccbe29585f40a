author_lib = static_library('author', files(
    'check_cards.c',
    'check_files.c',
    'check_words.c',
    'prove.c',
    'record.c',
    'starter.c',
    'watch.c',
  ), dependencies: tutor, c_args: strict)
author = declare_dependency(link_with: author_lib, dependencies: tutor)
