/* Choosing a card in two-handed Whist while the stock lasts. */
#pragma once

#include "games/game.h"

/* What a player knows while the stock lasts. */
typedef struct {
    View view; /* its hand, trump, trick and unseen cards; the faced card is not unseen */
    Card faced;
    Counting counting;
} StockView;

StockView stock_view(const GameState *state, Seat seat);
Advice stock_advice(Level level, const StockView *stock);
