/* The games that there are, for the places where one is chosen. */
#pragma once

#include "games/game.h"

extern const Game four_handed_whist;
extern const Game dummy_whist; /* its rules must name the dummy */
extern const Game two_handed_whist;
extern const Game solo_whist;
extern const Game whist_drive;
extern const Game crazy_whist;

typedef struct {
    const char *name; /* as `whist play --game` takes it */
    const char *title;
    const Game *game;
    const char *summary; /* of a series, for its row in the menu */
    const char *lesson;  /* that teaches a series */
} ListedGame;

enum { LISTED_GAMES = 6 };
extern const ListedGame listed_games[LISTED_GAMES];

#define NAMES_OF_GAMES "whist|two|dummy|solo|drive|crazy"

/* In any case. NULL if there is none. */
const ListedGame *game_named(const char *name);

/* The one in which contracts are called and played. */
const Game *game_with_calls(void);

/* The one that is played by a sheet of rules. */
const Game *game_with_sheet(void);

/* A position or an ending, under the game that is played with its seating. If that needs a
 * contract and `known` has none, one is supposed. */
GameState game_state_of(const Play *play, PublicFacts known);

/* NULL if there is none. */
const Game *game_with_id(const char *id);
