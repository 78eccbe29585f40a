/* Dealing the hands that an author left out. */
#pragma once

#include "content/document.h"

/* They fit the turn-up, the `played` cards, the line and the facts. The same `id` gives the same
 * hands. With any facts, the exercise is marked to be dealt afresh. */
bool deal_hidden_hands(Layout *layout, Exercise *exercise, const CardList *played,
                       const Concealment *facts, const char *id, GError **error);

/* Does nothing unless it is so marked. */
void exercise_deal_afresh(Exercise *exercise, Random *random);
