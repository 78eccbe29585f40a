author_lib = static_library('author', files(
    'assay.c',
    'check_cards.c',
    'check_files.c',
    'check_line.c',
    'check_words.c',
    'likeness.c',
    'mine.c',
    'prospect.c',
    'prove.c',
    'record.c',
    'starter.c',
    'watch.c',
  ), dependencies: tutor, c_args: strict)
author = declare_dependency(link_with: author_lib, dependencies: tutor)
