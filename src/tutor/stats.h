/* The learner's progress, as pages of gauges and charts. */
#pragma once

#include "tutor/activity.h"

Activity *stats_activity(const Tutor *tutor);
