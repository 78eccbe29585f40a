/* Every legal card to the end, with no cleverness to get wrong. For a few cards only. */
#pragma once

#include "rules/play.h"

/* The tricks that `side` ends with. */
int minimax_total(const Play *play, int side);

/* Whether `side` can end with `total`. It stops at a card that settles that, so it can go deeper.
 */
bool minimax_reaches(const Play *play, int side, int total);
