/* Loading lessons and puzzles. What loads is legal Whist; whether its claims hold is the solver's
 * business (author/check_step.h). */
#pragma once

#include <stdio.h>

#include "xml/schema.h"

/* Each adds to `faults` all that is wrong, and returns as much as could be read, with its broken
 * steps marked, or NULL. `path` is for the messages. */
Document *document_parse(const Schema *schema, const char *path, const char *bytes, size_t length,
                         GPtrArray *faults);

/* `start` is what has already been read from `file`, or NULL. */
Document *document_read(const Schema *schema, const char *path, const GString *start, FILE *file,
                        GPtrArray *faults);

/* The path - is standard input. */
Document *document_load_faulty(const Schema *schema, const char *path, GPtrArray *faults);

/* The same, but NULL if there is any fault. */
Document *document_load(const Schema *schema, const char *path, GPtrArray *faults);

/* Only the root's own attributes, into the reader's document. */
void read_heading(Reader *reader, const xmlNode *root);
