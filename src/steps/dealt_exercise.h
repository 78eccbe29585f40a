/* One position, freshly dealt or from a file, on which the coach gives the verdict. */
#pragma once

#include "steps/step_run.h"

/* For `base.step`, which is a <practice> of a habit. `heading` goes before the task, and `half` is
 * as for practice_position. NULL if the search was cancelled. */
StepRun *dealt_exercise_start(StepRun base, const char *heading, int half);

/* For a one-card problem, whose line has the right cards but no words. Any other exercise starts as
 * it would without the coach. */
StepRun *coached_exercise_start(StepRun base);
