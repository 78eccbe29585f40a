/* Stepping through a played deal with all hands open. */
#pragma once

#include "tutor/activity.h"

/* The name under which the store keeps the last deal that was finished. */
#define LAST_DEAL "last deal"

/* `seat` has played at least one card of `played`. */
Activity *review_activity(const Tutor *tutor, const Play *played, Card turn_up, Seat seat);

/* False if no deal has been played. */
bool last_deal(const Tutor *tutor, Play *played, Card *turn_up);
