/* The one sequencer: an activity that runs steps one after another. */
#pragma once

#include "steps/step_run.h"

typedef struct Sequence Sequence;

typedef struct {
    StepRun *(*start)(Sequence *sequence); /* begins the page for `index`, and its step */
    /* After the step has started, when `command` is NULL, and after each command. May be NULL. */
    void (*follow)(Sequence *sequence, const Command *command);
    void (*run_out)(Sequence *sequence); /* the last step was left; NULL to finish */
    void (*clear)(Sequence *sequence);
} SequenceType;

/* The first member of each kind of sequence. */
struct Sequence {
    Activity base;
    const SequenceType *type;
    guint index;
    guint count; /* 0 if it is not known */
    guint most;  /* steps where the count is not known; 0 for no limit */
    StepRun *run;
};

/* `size` bytes, as for activity_new. COMMAND_RELOAD starts the step afresh. */
void *sequence_new(const SequenceType *type, const Tutor *tutor, size_t size);

void sequence_go_to(Sequence *sequence, guint index);
void sequence_begin_page(Sequence *sequence, const char *title);

static inline bool sequence_is_at_last(const Sequence *sequence) {
    return sequence->index + 1 == sequence->count;
}
