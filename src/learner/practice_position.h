/* Fresh positions in which one habit, or an exception to it, clearly decides the card. */
#pragma once

#include "learner/learner.h"
#include "players/levels.h"

typedef struct {
    Play play; /* South is to play */
    PublicFacts known;
    Advice advice;
    const char *habit; /* that decides it: the one asked for, unless this is a near miss */
    CardSet refused;   /* the cards that the coach faults, for something that has been taught */
    Forecast forecast; /* the coach's, for the caller to clear */
} PracticePosition;

/* `habit` can be practised, and `learner` knows it. `half` is 0 or 1, as in PracticeCases. False if
 * the search was cancelled. */
bool practice_position(const Forecaster *forecaster, Random *random, const Learner *learner,
                       const char *habit, int half, PracticePosition *found);
