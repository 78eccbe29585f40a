/* Checks many files, on all cores. */
#pragma once

#include "library/library.h"

typedef void CheckProgress(void *data, int done, int total);

typedef struct {
    bool by_the_book;
    bool errors_only;        /* which is much quicker */
    const Cancel *cancel;    /* may be NULL; once it is requested, the faults mean nothing */
    CheckProgress *progress; /* may be NULL */
    void *data;
} CheckOptions;

/* Every fault in the files, by file and line. The library learns their terms and principles. The
 * caller frees the array. */
GPtrArray *check_files(Library *library, const GPtrArray *paths, CheckOptions options);
