/* Choosing a card in Crazy Whist, by the rule in force. */
#pragma once

#include "games/game.h"

/* Once the hands have been passed, it is of the cards that were left then. */
View crazy_view(const GameState *state, Seat seat);

Advice crazy_advice(const GameState *state, Level level, const Forecaster *forecaster);
