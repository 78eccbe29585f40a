/* A game in progress and the last deal played, as the text that the store keeps. The cards are
 * saved, not only their seed, so that a later shuffle cannot change a game. */
#pragma once

#include "games/game.h"

/* The learner sits South, and is the first side. */
typedef struct {
    int points[SIDES];
    Rubber rubber;
    Seat dealer;
    uint64_t shuffle; /* the state of the generator, for the deals to come */
    CardList pack;
    CardList played;
    bool tracking;
    Calls calls; /* only those made, and their count */
    ScoreSheet sheet;
} SavedGame;

/* The caller frees each string. */
char *saved_game_text(const SavedGame *game);
bool saved_game_parse(const char *text, SavedGame *game);

/* The deal in progress, as far as its calls and cards are legal. */
GameState saved_game_state(const SavedGame *game, GameRules rules);

/* A deal that began with calls. The caller frees the text. */
char *saved_called_deal_text(const GameState *state);
bool saved_called_deal_parse(const char *text, GameState *state);

/* The turn-up or -, the tricks that each side needed for game, and then a position line. */
char *saved_deal_text(const Play *play, PublicFacts known);
bool saved_deal_parse(const char *text, Play *play, PublicFacts *known);

/* A deal in which cards were drawn from a stock, from its first card. */
char *saved_stock_deal_text(const GameState *state);
bool saved_stock_deal_parse(const char *text, GameState *state);
