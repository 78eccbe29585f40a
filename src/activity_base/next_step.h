/* The one step that a recap ends with. */
#pragma once

#include "activity_base/activity.h"

/* `lesson`, or the first game if that is due before it; puzzles if `lesson` is NULL. */
NextStep step_on_course(const Tutor *tutor, const LessonEntry *lesson);

/* Ends the recap and the activity's work. */
void offer_next_step(Activity *activity, NextStep next);

/* The same with no step to suggest. */
void offer_to_finish(Activity *activity);
