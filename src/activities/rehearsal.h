/* One deal as at a real table: nothing is marked or counted, a revoke is paid for, and the learner
 * does the scoring. */
#pragma once

#include "activity_base/activity.h"

Activity *rehearsal_activity(const Tutor *tutor);
