/* The learner's puzzle rating and strength by theme, worked out from the log. */
#pragma once

#include <glib.h>

#include "progress/attempt_log.h"
#include "progress/glicko.h"
#include "wording/topic_titles.h"

/* A theme is on the review schedule under this prefix and its id. The prefix alone marks a result
 * that is not for the schedule. */
#define THEME_SKILL "theme:"

typedef struct {
    Glicko glicko;
    int won;
    int played;
    gint64 last_played; /* in seconds since 1970 */
} Strength;

typedef struct {
    Strength overall;
    Strength by_theme[THEMES];
    Strength by_kind[PROBLEM_KINDS]; /* of problem; the first is for them all */
    bool placed;                     /* the overall rating began at a placement test's */
} Ratings;

/* How one attempt at a puzzle went. */
typedef struct {
    const char *puzzle;
    const Topic *theme; /* may be NULL */
    const Topic *kind;  /* of a problem; else NULL */
    int rating;         /* the puzzle's; 0 if the attempt is not to be rated */
    bool told;          /* the theme was known beforehand, so it counts half */
    bool practice;
    bool won;
} PuzzleResult;

void record_puzzle_result(Store *store, PuzzleResult result);

/* No earlier attempt has ended or been helped. */
bool is_first_attempt(Store *store, const char *puzzle);

Ratings ratings_of(Store *store);
int strength_rating(Strength strength);

/* The ids of the puzzles that were failed and never solved unaided. The caller frees it. */
GPtrArray *failed_puzzles(Store *store);
