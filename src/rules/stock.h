/* Two-handed (German) Whist: thirteen tricks that draw from a stock, then thirteen that do not. */
#pragma once

#include "rules/play.h"

enum { STOCK_SIZE = 26 };

typedef enum { COUNT_LAST_TRICKS, COUNT_ALL_TRICKS } StockCounting;

typedef struct {
    Play play;
    Card stock[STOCK_SIZE];
    int drawn;
    int won_with_stock[SIDES];
} StockGame;

/* The dealer's opponent sits opposite and leads. The first card faced fixes trumps. */
StockGame stock_deal(const Card pack[PACK_SIZE], Seat dealer);

/* The card that the trick in progress is played for; NO_CARD once the stock is gone. */
Card stock_faced(const StockGame *game);

/* Plays a legal card. A trick's winner takes the faced card and its loser the next one. */
void stock_play_card(StockGame *game, Card card);

/* What `seat` scores for a finished deal. */
int stock_points(const StockGame *game, Seat seat, StockCounting counting);
