/* Dealing the hands that an author left out. */
#pragma once

#include "content/document.h"

/* They fit the turn-up, the `played` cards and the line. The same `id` gives the same hands. */
bool deal_hidden_hands(Layout *layout, const Exercise *exercise, const CardList *played,
                       const char *id, GError **error);
