/* A card to fill in during a game of a set number of deals. */
#pragma once

#include "games/game.h"
#include "paper/sheet.h"

/* `title` is NULL or empty for the game's own. */
void sheet_add_score_card(Sheet *sheet, const GameRules *rules, const char *title);
