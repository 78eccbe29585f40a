/* Steps that are made up on the spot: a drill, or the day's practice. */
#pragma once

#include "activity_base/activity.h"
#include "progress/review_schedule.h"
#include "wording/topic_titles.h"

/* A level of 0 is the learner's own. */
Activity *drill_activity(const Tutor *tutor, DrillKind kind, int level, bool timed);

/* The first kind that is below the middle level, else the lowest. */
DrillKind next_drill(const Tutor *tutor);

Activity *practice_activity(const Tutor *tutor);

/* Only these, which are from practice_topic. */
Activity *practice_on(const Tutor *tutor, const Topic *const *topics, guint count);

/* The habit, theme or drill with this id, or NULL. A habit that can be dealt comes first. */
const Topic *practice_topic(const char *id);

/* NULL unless it has been taught, and fresh cards or puzzles can be found for it. */
const Topic *skill_topic(const Learner *learner, const Skill *skill);
int skills_due(const Learner *learner, const Standing *standing);
