/* Every legal card to the end, with no cleverness to get wrong. For a few cards only. */
#pragma once

#include "rules/play.h"

/* The tricks that `side` ends with. */
int minimax_total(const Play *play, int side);
