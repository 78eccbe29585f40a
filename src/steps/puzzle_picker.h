/* Choosing a puzzle from the library. NULL if none has `theme`; a NULL theme allows any. */
#pragma once

#include "activity_base/activity.h"

bool puzzle_has_theme(const PuzzleEntry *entry, const char *theme);

guint count_with_theme(const Library *library, const char *theme);

/* Those in the rotation whose themes have all been taught. */
guint count_taught(const Tutor *tutor);

/* Of no untaught theme but `theme`, near `rating`, and new to the learner if possible, or else
 * unsolved. */
const PuzzleEntry *pick_near(const Tutor *tutor, const char *theme, int rating);

/* Of middling difficulty, and the same for everyone on that day. */
const PuzzleEntry *pick_for_day(const Tutor *tutor, const char *theme, int day);
