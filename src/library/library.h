/* The shipped lessons and puzzles, and the user's own. Each is loaded when it is wanted. */
#pragma once

#include "formats/rule_sheet.h"
#include "library/puzzle_index.h"
#include "xml/read_document.h"

typedef struct {
    Document *heading; /* it lacks its steps */
    char *unit;        /* from the name of its folder */
} LessonEntry;

/* A course that has been added as homework. */
typedef struct {
    Document *heading;
    char *folder;
} Course;

typedef struct Library Library;

struct Library {
    Schema *schema;
    GPtrArray *glossary;
    GArray *lessons;           /* of LessonEntry, in the order of the course */
    GHashTable *lesson_places; /* by id, counted from 1 */
    guint shipped_lessons;
    PuzzleIndex *index;
    char *cache_folder;
    GPtrArray *faults;      /* in the files that were left out */
    GArray *courses;        /* of Course */
    GArray *sheets;         /* of WrittenSheet: the user's own, each with a title */
    GArray *own_principles; /* of Topic */
    GStringChunk *own_words;
    char *data_folder;
    char *own_folder;  /* NULL until the user's files have been added */
    Library *replaced; /* kept after a reload, since activities may point into it */
};

/* Only the schema and the glossary so far. NULL if `data_folder` does not have them. Catalogues of
 * its files are kept in `cache_folder`, unless that is NULL. */
Library *library_new(const char *data_folder, const char *cache_folder);
void library_free(Library *library);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Library, library_free)

/* Each adds what is in `folder`'s lessons/ and puzzles/. The user's files come last, are
 * checked, and include any sheets in rules/. */
void library_add_shipped(Library *library, const char *folder);
void library_add_own(Library *library, const char *folder);

/* Those of the user's files include each course in this folder within `folder`. */
#define COURSES_FOLDER "courses"

/* The same but for the course of that id; and one more course. */
void library_add_own_without(Library *library, const char *folder, const char *course_id);
void library_add_course(Library *library, const char *folder);

/* Reads everything again, after a course has been added or removed. */
void library_reload(Library *library);

/* By its id or its title, in any case. NULL if there is none. */
const Course *library_course(const Library *library, const char *name);
bool course_has(const Course *course, const char *path);

/* Learns the terms and principles of a file that is not in the library, and of the course around
 * it. */
void library_define_for(Library *library, const Document *document);

/* They last until the next is defined. */
Topics library_own_principles(const Library *library);

/* One of the program's, or of an author's. NULL if there is none. */
const Topic *library_principle(const Library *library, const char *id);

/* A user's lesson with such an id is left out. With any other shipped id, it takes the id over. */
bool lesson_id_is_reserved(const char *id);

/* NULL if there is none. */
const LessonEntry *library_lesson(const Library *library, const char *id);
