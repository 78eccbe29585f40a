/* Stepping through a played deal with all hands open. */
#pragma once

#include "activity_base/activity.h"
#include "games/game.h"

/* `seat` has played at least one card of `played`. Another try is against players of `level`.
 * `guessed` is the small cards whose places were not remembered. */
Activity *review_activity(const Tutor *tutor, const GameState *played, Seat seat, Level level,
                          CardSet guessed);
