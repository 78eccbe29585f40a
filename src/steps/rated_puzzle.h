/* A puzzle on the screen: an exercise that is rated, and can be explored afterwards. */
#pragma once

#include "steps/step_run.h"

typedef struct {
    const char *theme; /* that the learner asked for, or NULL */
    bool practice;
    bool unrated;
} PuzzleTerms;

StepRun *puzzle_start(Activity *activity, const Document *document, const Step *step,
                      PuzzleTerms terms);

/* The same for a puzzle of the library. One that cannot be loaded is told, and has failed. */
StepRun *puzzle_start_entry(Activity *activity, const PuzzleEntry *entry, PuzzleTerms terms);
