/* What menus need to know of a lesson or of puzzles, without the cost of loading them. */
#pragma once

#include "xml/schema.h"

/* All that a catalogue keeps of one puzzle. The strings lie in the catalogue's own bytes. */
typedef struct {
    const char *id;
    const char *title;
    const char *themes; /* in lower case, each followed by a space */
    const char *xml;
    const char *set; /* the title of its file */
    const char *path;
    int rating; /* 0 if it has none */
    int line;
    bool optional;  /* it is out of the rotation */
    bool hidden;    /* it is a problem */
    bool has_terms; /* its sides or its aim are not Whist's */
} PuzzleEntry;

/* It may be picked for the learner. */
static inline bool puzzle_is_in_rotation(const PuzzleEntry *entry) {
    return !entry->optional && !entry->has_terms;
}

/* The catalogue, as GBytes, of each file under `folder`. They are kept in `cache_folder`, unless
 * that is NULL. With a schema, a file is loaded in full when it is new, and left out if it has
 * faults; without one it is trusted. */
GPtrArray *catalogues_in(const char *folder, const char *cache_folder, const Schema *schema,
                         GPtrArray *faults);

const char *catalogue_path(GBytes *catalogue);

/* The file has terms or principles of its own, for which it must be loaded. */
bool catalogue_has_definitions(GBytes *catalogue);

/* A lesson's name and what it teaches, without its steps. NULL if the file is no lesson. */
Document *catalogue_lesson(GBytes *catalogue);

/* Appends to an array of PuzzleEntry. */
void catalogue_list(GBytes *catalogue, GArray *entries);

/* A document of that one puzzle, or NULL with a fault. */
Document *catalogue_load(const Schema *schema, const PuzzleEntry *entry, GPtrArray *faults);
