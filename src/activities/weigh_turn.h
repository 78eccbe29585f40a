/* A page on one turn of any seat: its cards ranked, and what it knew. */
#pragma once

#include "activity_base/activity.h"
#include "games/game.h"

/* `played` is the card that was played there, or NO_CARD. The table is shown from `home`'s side.
 * `guessed` is the small cards whose places were not remembered. */
Activity *weigh_turn_activity(const Tutor *tutor, const GameState *state, Card played, Seat home,
                              CardSet guessed);

/* The table with every hand open, and the last trick turned down. */
void show_open_table(Scene *scene, const GameState *state, Seat home, bool supposed);
