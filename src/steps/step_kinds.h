/* Starting each kind of step, on a scene whose page has been begun. */
#pragma once

#include "content/judge.h"
#include "steps/step_run.h"
#include "table/table.h"

StepRun *quiz_start(StepRun base);
StepRun *exercise_start(StepRun base);

/* The same, where the verdict on each expected card has its tone and words from `speaker`. */
typedef struct {
    Verdict (*verdict_on)(void *data, Card card);
    Findings (*later_hint)(void *data, int level); /* after those of the line, from 0 */
    void (*show_mistake)(void *data, Table *table);
    void *data;
} Speaker;

StepRun *exercise_start_with(StepRun base, Speaker speaker);
StepRun *practice_start(StepRun base);
StepRun *drill_start(StepRun base);

/* For both sorts of drill. */
int drill_first_step(const StepRun *run);
void drill_complete(StepRun *run, int right);

Viewpoint exercise_viewpoint(const Exercise *exercise);
