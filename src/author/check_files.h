/* Checks many files, on all cores. */
#pragma once

#include "library/library.h"

typedef void CheckProgress(void *data, int done, int total);

/* Every fault in the files, by file and line. The caller frees the array. */
GPtrArray *check_files(const Library *library, const GPtrArray *paths, bool by_the_book,
                       CheckProgress *progress, void *data);
