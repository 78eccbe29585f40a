/* The book player: Cavendish's principles as small named rules. It sends the conventions of the
 * game and reads them, and sees only its view. */
#pragma once

#include "players/advice.h"

/* For a seat that has a partner, and for one that has none. */
Advice book_advice(const View *view);
Advice book_advice_alone(const View *view);

static inline Advice book_advice_for_any_game(const View *view) {
    return view_has_partner(view) ? book_advice(view) : book_advice_alone(view);
}

/* What any rule says for `card` or its equals, even a rule that another overrides. Its card is
 * NO_CARD if none does. */
Advice book_case_for(const View *view, Card card);

/* The principles that can decide the book's card in a deal without a score; NULL ends the list. */
extern const char *const book_principles[];
