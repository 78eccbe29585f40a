/* Where the learner stands: levels, the review schedule and trends, all worked out from the log. */
#pragma once

#include <glib.h>

#include "progress/attempt_log.h"
#include "progress/fsrs.h"

/* A drill's level moves in quarter steps: one up for a right answer and four down for a wrong one,
 * which comes to rest where four answers in five are right. */
enum { STEPS_PER_LEVEL = 4, MOST_STEP = 10 * STEPS_PER_LEVEL - 1, TREND_LENGTH = 13 };

int step_after(int step, bool right);
int level_at(int step);
int drill_step(Store *store, const char *kind);

/* A principle or a kind of drill. Each day's results on it count as one review. */
typedef struct {
    char *id;
    bool is_drill;
    Memory memory;
    int last_day;
    int rights;
    int wrongs;
    bool owed; /* a mistake in a lesson, puzzle or game has not been practised since */
} Skill;

/* The latest values, oldest first. */
typedef struct {
    double values[TREND_LENGTH];
    int count;
} Trend;

typedef struct {
    int today;
    GPtrArray *skills; /* of Skill, the least likely to be remembered first */
    int streak;        /* days in a row, up to today or yesterday */
    Trend accuracy;    /* from 0 to 1, by day */
    Trend memory_level;
    Trend tricks_lost; /* by deal */
} Standing;

/* Days after tomorrow can only come from a wrong clock, and are left out until they arrive. */
Standing standing_on(Store *store, int today);
void standing_clear(Standing *standing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Standing, standing_clear)

bool skill_is_due(const Skill *skill, int today);

/* The chance of remembering it a week from today. */
double skill_mastery(const Skill *skill, int today);
