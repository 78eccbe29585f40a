/* The last deal that was finished, as the store keeps it. */
#pragma once

#include "activity_base/activity.h"
#include "games/game.h"

void keep_last_deal(const Tutor *tutor, const GameState *finished);

/* False if no deal has been played. */
bool last_deal(const Tutor *tutor, GameState *finished);
