/* The learner's progress, as pages of gauges and charts. */
#pragma once

#include "activity_base/activity.h"

Activity *stats_activity(const Tutor *tutor);
