/* The learner's questions about the hidden hands. */
#pragma once

#include "games/game.h"
#include "scene/scene.h"

/* What `seat` knows of each other hand. False, in silence, if the unseen cards cannot be counted.
 */
bool say_what_is_known(Scene *scene, const GameState *state, Seat seat);

/* What the seat to play can infer from a card. `asked` names a card, or a seat for its latest. If
 * it is NULL, `times` asking in a row goes from partner's card to each opponent's. */
void say_card_meaning(Scene *scene, const GameState *state, const char *asked, int times);
