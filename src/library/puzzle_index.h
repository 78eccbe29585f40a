/* The library's puzzles, as catalogues that are read when they are first wanted. */
#pragma once

#include "library/file_catalogue.h"

typedef struct PuzzleIndex PuzzleIndex;

/* Both must outlast it. Faults in the shipped files go to `faults`. */
PuzzleIndex *puzzle_index_new(const char *cache_folder, GPtrArray *faults);
void puzzle_index_free(PuzzleIndex *index);

void puzzle_index_add_shipped(PuzzleIndex *index, const char *folder);

/* Puzzles whose ids are taken are left out, with a fault. */
void puzzle_index_add_own(PuzzleIndex *index, GBytes *catalogue, GPtrArray *faults);

/* Of PuzzleEntry, the shipped ones first. It lasts until the next is added. */
const GArray *puzzle_index_all(PuzzleIndex *index);
guint puzzle_index_shipped_count(PuzzleIndex *index);

/* The same for those with hidden hands, which are not among the others. */
const GArray *puzzle_index_problems(PuzzleIndex *index);

/* Of either sort. NULL if there is none. */
const PuzzleEntry *puzzle_index_find(PuzzleIndex *index, const char *id);
