/* Whether a verdict on a deal that was entered from memory rests on what was not remembered. */
#pragma once

#include "analysis/moment.h"

/* Weighs the moment again with the `guessed` small cards dealt in other ways, and with other trumps
 * for a turn-up that is missing. It has no findings if the verdict stands in all of them. */
Findings doubts_about(const Moment *moment, const Forecaster *forecaster, Solver *solver,
                      const GameState *played, CardSet guessed);
