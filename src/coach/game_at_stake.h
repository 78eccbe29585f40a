/* Where two cards differ in the chance of winning the game, and not only in tricks. */
#pragma once

#include "findings/finding.h"
#include "players/expected_tricks.h"

/* `better` gives a chance of the game that is greater by enough to mention. */
bool is_for_the_game(const Forecast *forecast, Card better, Card worse);

/* Most of what `better` gains is in the chance of the game, and not in tricks. */
bool score_decides(const Forecast *forecast, Card better, Card worse);

/* The game can turn on the difference between the cards in this layout. */
bool game_turns_on(const Forecast *forecast, int layout, Card better, Card worse);

/* What the side needs, and the chances after each card. That after `better` must be greater. */
Findings tell_game_at_stake(const View *view, const Forecast *forecast, Card better, Card worse);
