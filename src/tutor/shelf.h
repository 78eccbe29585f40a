/* The library's puzzles, as catalogues that are read when they are first wanted. */
#pragma once

#include "tutor/library.h"

Shelf *shelf_new(const Library *library);
void shelf_free(Shelf *shelf);

void shelf_add_shipped(Shelf *shelf, const char *folder);

/* Puzzles whose ids are taken are left out, with a fault. */
void shelf_add_own(Shelf *shelf, GBytes *catalogue, GPtrArray *faults);

/* Of PuzzleEntry, the shipped ones first. It lasts until the next is added. */
const GArray *shelf_puzzles(Shelf *shelf);
guint shelf_shipped_count(Shelf *shelf);

/* NULL if there is none. */
const PuzzleEntry *shelf_find(Shelf *shelf, const char *id);
