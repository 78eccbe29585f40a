/* Choosing a puzzle from the library. NULL if none has `theme`; a NULL theme allows any
 * with open hands, and one of `problem_themes` chooses among the problems. */
#pragma once

#include "activity_base/activity.h"

bool puzzle_has_theme(const PuzzleEntry *entry, const char *theme);

guint count_with_theme(const Library *library, const char *theme);

/* Those in the rotation with `theme`, whose themes have all been taught. */
guint count_taught(const Tutor *tutor, const char *theme);

/* The learner's, for the puzzles or for the problems. */
int rating_for_theme(const Tutor *tutor, const char *theme);

/* Of no untaught theme but `theme`, near `rating`, and new to the learner if possible, or else
 * unsolved. */
const PuzzleEntry *pick_near(const Tutor *tutor, const char *theme, int rating);

/* Of middling difficulty, and the same for everyone on that day. */
const PuzzleEntry *pick_for_day(const Tutor *tutor, const char *theme, int day);
