/* Playing two-handed Whist. */
#pragma once

#include "coach/player.h"
#include "rules/stock.h"

/* What a player knows while the stock lasts. */
typedef struct {
    View view; /* its hand, trump, trick and unseen cards; the faced card is not unseen */
    Card faced;
    CardSet taken; /* the faced cards that the opponent won and has not played */
    StockCounting counting;
} StockView;

/* For the player whose turn it is. */
StockView stock_view(const StockGame *game, StockCounting counting);

Advice stock_advice(Level level, const StockView *stock);

/* The book's card once the stock is gone. */
Advice endgame_advice(const View *view);

/* The last thirteen tricks as a deal of their own, with the cards played in them so far. */
Play stock_endgame(const StockGame *game);
