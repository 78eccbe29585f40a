/* A player who knows the first maxims: long suit, second hand low, third hand high. */
#pragma once

#include "coach/view.h"

typedef struct {
    Card card;
    const char *idea; /* points the way without naming the card */
} Suggestion;

Suggestion novice_suggest(const View *view);
