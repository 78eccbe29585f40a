/* Recording an expert line: the author plays all the hands, and the solver fills in the rest. */
#pragma once

#include "activity_base/activity.h"

/* `recorded` starts as the position, and is kept up with the cards played. */
Activity *record_activity(const Tutor *tutor, Play *recorded);

/* Appends a <puzzle> or <play> with the goal, the line and a reply to each losing card. */
void write_recording(GString *out, Solver *solver, const char *element, const Play *opening,
                     const Play *recorded, Card turn_up);
