/* The calls that come before a deal's first card, with a coach who may stop one. */
#pragma once

#include "activities/coached_deal.h"

/* The learner sits South. */
typedef struct {
    Activity *activity;
    GameState state;
    DealOptions options;
    Call offered[MOST_KINDS_OF_CALL]; /* by option */
    CallOpinion *opinion;             /* for this turn, once it has been wanted */
    int hints_given;
    int stopped; /* the option that the coach stopped last, or -1 */
    Tone tone;   /* of what is to be said of the learner's latest call */
    char *remark;
} CoachedCalls;

/* Makes the others' calls, up to the learner's turn or the end. `run` is zero, or has been used. */
void coached_calls_start(CoachedCalls *run, Activity *activity, const GameState *state,
                         DealOptions options);
void coached_calls_clear(CoachedCalls *run);

/* On a new page: the calls so far, and the learner's choices if it is their turn. */
void coached_calls_show(CoachedCalls *run);

/* True if calls have been made, so that a new page is due. */
bool coached_calls_send(CoachedCalls *run, const Command *command);
