/* A run of puzzles. */
#pragma once

#include "tutor/activity.h"

/* Copies `count` entries, of which there is at least one, and begins at entry `first`. */
Activity *puzzles_activity(const Tutor *tutor, const PuzzleEntry *entries, guint count,
                           guint first);

/* The library's puzzles that are still to be solved or, if there are none, all of them. `theme`
 * narrows the choice unless it is NULL. An array of PuzzleEntry for the caller to free. */
GArray *puzzles_to_solve(const Tutor *tutor, const char *theme);
