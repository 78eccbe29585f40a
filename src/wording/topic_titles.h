/* The titles and maxims of the principles, themes, causes and drills, by the ids that lessons use.
 */
#pragma once

#include <stddef.h>

#include "analysis/moment.h"
#include "drills/memory_question.h"
#include "findings/problem_theme_ids.h"

typedef struct {
    const char *id;
    const char *title;
    const char *maxim; /* the idea in a sentence, true of any position that it applies to */
} Topic;

typedef struct {
    const Topic *topics;
    size_t count;
} Topics;

extern const Topics principles;
extern const Topics themes;         /* by Theme */
extern const Topics problem_themes; /* by ProblemTheme */

extern const Topics causes;        /* which have no maxims */
extern const Topics drills;        /* by DrillKind; each maxim is a way of counting */
extern const Topics ladder_tables; /* the gentlest first; each maxim describes the opponents */

/* NULL if `id` is unknown or NULL. */
const Topic *topic_find(Topics among, const char *id);

/* Of puzzles or of problems; else NULL. */
const Topic *theme_topic(const char *id);

/* It names a kind of problem, or all of them, and so gives nothing away. */
bool is_problem_kind(const char *id);

/* A principle, or one of the habits in analysis/habit.h; else NULL. */
const Topic *habit_topic(const char *id);

/* DRILL_KINDS if there is none of that id. */
DrillKind drill_kind_named(const char *id);

const char *moment_name(MomentKind kind);

/* One of `causes`, or "-" for NO_CAUSE. */
const char *cause_id(Cause cause);
