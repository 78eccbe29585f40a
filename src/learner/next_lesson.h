/* Where the learner is in the course. */
#pragma once

#include "library/library.h"
#include "progress/store.h"

/* The unit that leads from the rules to a first game. */
#define SHORT_ROAD "Five habits"

/* The lesson that was left unfinished, else the first still to do; NULL if all are done. */
const LessonEntry *next_lesson(const Library *library, Store *store);

/* The first that is still to do after `lesson`, else the same as next_lesson. */
const LessonEntry *next_lesson_after(const Library *library, Store *store, const char *lesson);

/* `next` is the first lesson beyond the short road, and the first game is still to be played or
 * finished. */
bool is_time_for_first_game(const Library *library, Store *store, const LessonEntry *next);
