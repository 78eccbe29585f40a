/* Finding puzzles. The same order gives the same puzzles, whatever the number of threads. */
#pragma once

#include "mining/mined_puzzle.h"

typedef void MiningProgress(void *data, int found, int wanted);

/* An array of MinedPuzzle. It is short if the search stops finding new ones. */
GArray *mine_puzzles(MiningOrder order, MiningProgress *progress, void *data);

/* Whether `ending` is a puzzle with a point, that `theme` explains. */
bool is_good_puzzle(Solver *solver, const Play *ending, Theme theme, MinedPuzzle *puzzle);

/* With fewer cards, a theme has no room. */
int theme_fewest_cards(Theme theme);
