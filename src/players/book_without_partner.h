/* The book's card for a seat that has no partner. It falls back on the novice's maxims. */
#pragma once

#include "book/book.h"
#include "players/book_with_dummy.h"

Advice book_advice_alone(const View *view);

static inline Advice book_advice_for_any_game(const View *view) {
    return view->dummy              ? book_advice_with_dummy(view)
           : view_has_partner(view) ? book_advice(view)
                                    : book_advice_alone(view);
}
