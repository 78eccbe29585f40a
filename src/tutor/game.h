/* A game or a rubber against the computer, from the cut to the end. It is saved after every turn.
 */
#pragma once

#include "formats/saved_game.h"
#include "tutor/deal_run.h"

/* Resumes the game that was left under these rules, unless `afresh`. */
Activity *game_activity(const Tutor *tutor, GameRules rules, Company company, bool afresh);

bool game_is_saved(const Tutor *tutor, GameRules rules);
