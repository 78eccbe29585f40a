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

/* Adds a term in the order of the alphabet, or gives one that is there a new meaning. `other_forms`
 * has commas between them, and may be NULL. */
void glossary_define(GPtrArray *glossary, const char *term, const char *other_forms,
                     const char *meaning);
