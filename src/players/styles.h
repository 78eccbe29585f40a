/* How likely a player is to choose a card. Nobody says how the others play, so each is taken to
 * have one of a few styles, and his cards show which. */
#pragma once

#include "players/card_traits.h"

typedef enum {
    STYLE_CONVENTIONAL, /* keeps to the book unless he sees better */
    STYLE_FREE,         /* plays for tricks and sends no messages */
    STYLES
} Style;

/* Multiplies each style's figure by the chance that it plays `card` in `view`. */
void weigh_styles(const View *view, Card card, double chances[STYLES]);
