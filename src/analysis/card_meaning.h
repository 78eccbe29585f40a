/* What another player's card showed. It is worked out from the reader's view, so it can reveal
 * nothing that the reader could not know. */
#pragma once

#include "findings/finding.h"
#include "knowledge/view.h"

/* About the latest card that `seat` played; empty if it has played none. */
Findings last_card_meaning(const View *view, Seat seat);
