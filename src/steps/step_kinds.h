/* Starting each kind of step, on a scene whose page has been begun. */
#pragma once

#include "steps/step_run.h"
#include "table/narrate.h"

StepRun *quiz_start(StepRun base);
StepRun *exercise_start(StepRun base);
StepRun *practice_start(StepRun base);
StepRun *drill_start(StepRun base);

Viewpoint exercise_viewpoint(const Exercise *exercise);
