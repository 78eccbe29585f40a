/* Choosing a call in Solo Whist, at each level, from one's own hand and the calls so far. */
#pragma once

#include "games/solo_prospects.h"

Call solo_call_at(Level level, const Caller *caller, const Forecaster *forecaster);

/* The expert's way, in two steps. A call that is not `tried` has no trials. */
typedef struct {
    Prospect of[SOLO_CALLS];
} Prospects;

void try_calls(Prospects *prospects, const Caller *caller, CallSet tried,
               const Forecaster *forecaster);
Call best_call(const Prospects *prospects, const Caller *caller);
