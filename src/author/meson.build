author_lib = static_library('author', files('prove.c'), dependencies: tutor, c_args: strict)
author = declare_dependency(link_with: author_lib, dependencies: tutor)
