/* What can be inferred from another player's card, given all that has been played since. */
#pragma once

#include "inference/inference.h"

/* The latest card that `seat` played, or NO_CARD. */
Card latest_card_of(const View *view, Seat seat);

/* `card` has been played by another seat. */
Findings tell_card_meaning(const Reading *reading, Card card);
