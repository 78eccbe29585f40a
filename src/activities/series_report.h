/* What is said of a game of a set number of deals: its title, its score card and its end. */
#pragma once

#include "activities/game_notes.h"
#include "games/game.h"

/* The caller frees it. */
char *series_title(const GameState *state);

/* Enters a finished deal on the sheet, and tells its result and how things stand. */
void series_end_deal(Activity *activity, ScoreSheet *sheet, const GameState *finished);

/* The recap's first line. The caller frees it. */
char *series_headline(const Series *series, const ScoreSheet *sheet);
