/* Stepping through a played deal with all hands open. */
#pragma once

#include "activity_base/activity.h"
#include "players/levels.h"

/* The name under which the store keeps the last deal that was finished. */
#define LAST_DEAL "last deal"

/* `seat` has played at least one card of `played`. `known.pack` is not needed. Another try is
 * against players of `level`. */
Activity *review_activity(const Tutor *tutor, const Play *played, PublicFacts known, Seat seat,
                          Level level);

/* False if no deal has been played. */
bool last_deal(const Tutor *tutor, Play *played, PublicFacts *known);
