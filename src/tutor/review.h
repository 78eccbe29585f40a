/* Stepping through a played deal with all hands open. */
#pragma once

#include "coach/player.h"
#include "tutor/activity.h"

/* The name under which the store keeps the last deal that was finished. */
#define LAST_DEAL "last deal"

/* `seat` has played at least one card of `played`. The setting's pack is not needed. Another try is
 * against players of `level`. */
Activity *review_activity(const Tutor *tutor, const Play *played, Setting setting, Seat seat,
                          Level level);

/* False if no deal has been played. */
bool last_deal(const Tutor *tutor, Play *played, Setting *setting);
