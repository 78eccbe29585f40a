/* One step of a lesson, or one puzzle, while it is on the screen. */
#pragma once

#include "activity_base/activity.h"

typedef enum { STEP_GOING, STEP_PASSED, STEP_FAILED } StepState;

/* A step's questions so far. A slip is one that had a hint, a mistake or a skip. */
typedef struct {
    int asked;
    int answered;
    int slips;
} Marks;

static inline Marks marks_sum(Marks a, Marks b) {
    return (Marks){a.asked + b.asked, a.answered + b.answered, a.slips + b.slips};
}

typedef struct StepRun StepRun;

/* The first member of each kind of run. */
struct StepRun {
    void (*send)(StepRun *run, const Command *command);
    void (*clear)(StepRun *run); /* may be NULL */
    Activity *activity;
    const Document *document;
    const Step *step;
    StepState state;
    bool aided; /* by a hint, a mistake or a skip */
    Marks marks;
    int branch; /* that an author has jumped to, from 1 */
};

/* `size` bytes, zeroed but for `base` at their start. */
void *step_new(StepRun base, size_t size, void (*send)(StepRun *, const Command *),
               void (*clear)(StepRun *));
void step_free(StepRun *run);

/* A step that has nothing to ask, such as a page of text. */
StepRun *step_without_task(StepRun base, StepState state);

/* The step is over, and `command` goes on from it. */
bool step_is_left(const StepRun *run, const Command *command);

/* `principle` may be NULL. */
void step_record(StepRun *run, Outcome outcome, const char *principle, Card card);
