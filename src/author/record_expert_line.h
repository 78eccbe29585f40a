/* Recording an expert line: the author plays all the hands, and the solver fills in the rest. */
#pragma once

#include "activity_base/activity.h"

typedef struct {
    Play opening;
    Goal goal;
    Seats learner; /* none for the side that is to play, whose goal is then the most it can take */
    GArray *lines; /* of Play: the main line, and then each branch, from the opening on */
} Recorded;

/* `recorded` starts with no line, and is kept up with the cards played. */
Activity *record_activity(const Tutor *tutor, Recorded *recorded);

Findings recorded_reason(Solver *solver, const Play *play, Card card, Goal goal);
