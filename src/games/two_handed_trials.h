/* What a card is worth while the stock lasts. The unseen cards are dealt many times, and both hands
 * are played out by the computer's rules, since the solver cannot draw from a stock. */
#pragma once

#include "games/game.h"

/* Its values are the tricks that will count, and it has no layouts. */
Forecast try_stock_cards(const GameState *state, CardSet cards, const Forecaster *forecaster);
