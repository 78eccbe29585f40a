/* A game or a rubber against the computer, saved after every turn. */
#pragma once

#include "activities/coached_deal.h"
#include "formats/saved_game.h"

/* Resumes the game that was left under these rules, unless `afresh`. */
Activity *game_activity(const Tutor *tutor, GameRules rules, DealOptions options, bool afresh);

bool game_is_saved(const Tutor *tutor, GameRules rules);

/* A game to five at a table of the ladder, counted from 1. */
Activity *ladder_game(const Tutor *tutor, int table, DealOptions options, bool afresh);
