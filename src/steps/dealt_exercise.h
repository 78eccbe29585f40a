/* One freshly dealt position, on which the coach gives the verdict. */
#pragma once

#include "steps/step_run.h"

/* For `base.step`, which is a <practice> of a habit. `heading` goes before the task, and `half` is
 * as for practice_position. NULL if the search was cancelled. */
StepRun *dealt_exercise_start(StepRun base, const char *heading, int half);
