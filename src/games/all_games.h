/* The games that there are, for the places where one is chosen. */
#pragma once

#include "games/game.h"

extern const Game four_handed_whist;
extern const Game dummy_whist; /* its rules must name the dummy */
extern const Game two_handed_whist;

/* A position or an ending, under the game that is played with its seating. */
GameState game_state_of(const Play *play, PublicFacts known);

/* NULL if there is none. */
const Game *game_with_id(const char *id);
