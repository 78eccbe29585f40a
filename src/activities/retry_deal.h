/* Playing a reviewed deal again from one of its turns. Nothing is scored or saved. */
#pragma once

#include "activities/coached_deal.h"

/* The learner takes the seat to play after so many cards of `played`, which is how the deal went
 * the first time. */
Activity *retry_activity(const Tutor *tutor, const GameState *played, int cards, Level level);

/* The same for any seat, with no first time to compare. */
Activity *play_on_activity(const Tutor *tutor, const GameState *from, Seat seat, Level level);
