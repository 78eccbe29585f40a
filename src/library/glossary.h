/* The glossary: a key file with a group for each term. */
#pragma once

#include <glib.h>

typedef struct {
    char *term;
    char *meaning;
    char **other_forms; /* may be NULL */
} Definition;

/* An array of Definition in the file's order, or NULL if it cannot be read. */
GPtrArray *glossary_load(const char *path);

/* The index of `word`, in any case, in the plural or in another listed form; -1 if it has none. */
int glossary_find(const GPtrArray *glossary, const char *word);
