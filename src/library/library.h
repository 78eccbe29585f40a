/* The shipped lessons and puzzles, and the user's own. Each is loaded when it is wanted. */
#pragma once

#include "library/puzzle_index.h"
#include "xml/read_document.h"

typedef struct {
    Document *heading; /* it lacks its steps */
    char *unit;        /* from the name of its folder */
} LessonEntry;

typedef struct {
    Schema *schema;
    GPtrArray *glossary;
    GArray *lessons;           /* of LessonEntry, in the order of the course */
    GHashTable *lesson_places; /* by id, counted from 1 */
    guint shipped_lessons;
    PuzzleIndex *index;
    char *cache_folder;
    GPtrArray *faults; /* in the files that were left out */
} Library;

/* Only the schema and the glossary so far. NULL if `data_folder` does not have them. Catalogues of
 * its files are kept in `cache_folder`, unless that is NULL. */
Library *library_new(const char *data_folder, const char *cache_folder);
void library_free(Library *library);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Library, library_free)

/* Each adds what is in `folder`'s lessons/ and puzzles/. The user's files come last, and are
 * checked. */
void library_add_shipped(Library *library, const char *folder);
void library_add_own(Library *library, const char *folder);

/* A user's lesson with such an id is left out. With any other shipped id, it takes the id over. */
bool lesson_id_is_reserved(const char *id);

/* NULL if there is none. */
const LessonEntry *library_lesson(const Library *library, const char *id);
