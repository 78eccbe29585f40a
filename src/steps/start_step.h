/* Starting a step of any kind, on a scene whose page has been begun. */
#pragma once

#include "steps/step_run.h"

StepRun *step_start(Activity *activity, const Document *document, const Step *step);
