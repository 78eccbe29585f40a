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

/* NULL unless fresh cards or puzzles can be found for it. */
const Topic *skill_topic(const Skill *skill);
int skills_due(const Standing *standing);
