/* Counting the top tricks of one suit. */
#pragma once

#include "rules/play.h"

/* The tricks that the side of `seat` can take in `suit` without losing one, if it may lead from
 * either hand and nobody ruffs. */
int suit_run(const Play *play, Seat seat, Suit suit);
