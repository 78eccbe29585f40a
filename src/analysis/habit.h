/* The habit that a card goes against. A habit is a principle, or one of those below.
 */
#pragma once

#include "book/advice.h"

#define HABIT_OF_PLAYING_LOW "save-high-cards"
#define HABIT_OF_RUFFING "ruff-to-win"
#define HABIT_OF_GOING_UP "second-hand-exceptions"

typedef struct {
    const char *habit; /* NULL if the book chose by none */
    const char *basic; /* one that the rules teach, if it alone shows the card to be wrong */
} Lapse;

/* For a legal card other than the book's. */
Lapse lapse_in(const View *view, Advice book, Card card);

/* The habit that chose the book's card, or NULL. */
const char *habit_behind(const View *view, Advice book);
