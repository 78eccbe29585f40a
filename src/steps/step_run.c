#include "steps/step_run.h"

void *step_new(StepRun base, size_t size, void (*send)(StepRun *, const Command *),
               void (*clear)(StepRun *)) {
    g_assert(size >= sizeof base);
    StepRun *run = g_malloc0(size);
    *run = base;
    run->send = send;
    run->clear = clear;
    return run;
}

static void decline(StepRun *run, const Command *command) {
    scene_decline(&run->activity->scene, command);
}

StepRun *step_without_task(StepRun base, StepState state) {
    base.state = state;
    return step_new(base, sizeof base, decline, NULL);
}

void step_free(StepRun *run) {
    if (run->clear) {
        run->clear(run);
    }
    g_free(run);
}

bool step_is_left(const StepRun *run, const Command *command) {
    return command_goes_on(command) && run->state != STEP_GOING;
}

void step_record(StepRun *run, Outcome outcome, const char *principle, Card card) {
    run->aided = run->aided || (outcome != OUTCOME_RIGHT && outcome != OUTCOME_SOLVED);
    if (!run->marks.answered) {
        run->marks = (Marks){1, outcome == OUTCOME_SOLVED, run->aided};
    }
    const DocumentKind kind = run->document->kind;
    const bool lesson = kind == DOCUMENT_LESSON;
    store_record(run->activity->tutor->store,
                 (Attempt){.kind = lesson                     ? KIND_LESSON
                                   : kind == DOCUMENT_PUZZLES ? KIND_PUZZLE
                                                              : KIND_PRACTICE,
                           .item = lesson ? run->document->id : run->step->id,
                           .step = lesson ? run->step->id : NULL,
                           .principle = principle,
                           .outcome = outcome,
                           .card = card});
}
