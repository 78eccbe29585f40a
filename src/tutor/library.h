/* The lessons and puzzles that are installed, and the user's own. */
#pragma once

#include "formats/load.h"

typedef struct {
    const Document *document;
    char *unit; /* from the name of its folder */
} LessonEntry;

typedef struct {
    const Document *document;
    const Step *step;
} PuzzleEntry;

typedef struct {
    Schema *schema;
    GPtrArray *glossary;
    GPtrArray *documents;
    GArray *lessons;   /* of LessonEntry, in the order of the course */
    GArray *puzzles;   /* of PuzzleEntry */
    GPtrArray *faults; /* in the files that were left out */
} Library;

/* Only the schema and the glossary so far. NULL if `data_folder` does not have them. */
Library *library_new(const char *data_folder);
void library_free(Library *library);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Library, library_free)

/* Adds what is in `folder`'s lessons/ and puzzles/. */
void library_add_folder(Library *library, const char *folder);

/* Each gives NULL if there is none. */
const Document *library_lesson(const Library *library, const char *id);
const Document *library_lesson_after(const Library *library, const Document *lesson);
const PuzzleEntry *library_puzzle(const Library *library, const char *id);
