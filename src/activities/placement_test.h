/* A placement test: a lesson, taken at one sitting, whose steps stand in for other lessons. */
#pragma once

#include "activity_base/activity.h"

bool is_placement(const Document *lesson);

/* Marks as done each lesson whose steps were all `unaided`, and says what comes next. */
void place_learner(Activity *activity, const Document *test, const bool *unaided);
