/* What another player's card showed. It is worked out from the reader's view, so it can reveal
 * nothing that the reader could not know. */
#pragma once

#include "coach/view.h"

/* About the latest card that `seat` played; NULL if it has played none. The caller frees it. */
char *read_last_card(const View *view, Seat seat);
