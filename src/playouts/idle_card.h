/* Taking a card out of the reckoning, to see whether it mattered. */
#pragma once

#include "rules/play.h"

/* Between tricks, exchanges `card` for the lowest of another plain suit, in which the other side
 * has a higher. False if `suit` is no such suit. The ranks of that suit may change, but not their
 * order. */
bool make_idle(Play *play, Seat seat, Card card, Suit suit);
