/* Glicko-2, Mark Glickman's rating system. */
#pragma once

typedef struct {
    double rating;
    double deviation;
    double volatility;
} Glicko;

typedef struct {
    double rating; /* the opponent's */
    double deviation;
    double score; /* 1 for a win and 0 for a loss */
} GlickoGame;

/* One rating period, of at least one game. */
Glicko glicko_update(Glicko player, const GlickoGame *games, int count);

/* Rating periods without a game, after which the deviation is wider, but no wider than `most`. */
Glicko glicko_idle(Glicko player, double periods, double most);
