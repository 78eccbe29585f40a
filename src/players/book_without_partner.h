/* The book's card for a seat that has no partner. It falls back on the novice's maxims. */
#pragma once

#include "book/book.h"
#include "contracts/contract_book.h"
#include "players/book_with_dummy.h"
#include "players/book_with_stranger.h"

Advice book_advice_alone(const View *view);

static inline Advice book_advice_for_any_game(const View *view) {
    return view_has_contract(view)      ? book_advice_for_contract(view)
           : view->dummy                ? book_advice_with_dummy(view)
           : view_has_conventions(view) ? book_advice(view)
           : view_has_partner(view)     ? book_advice_with_stranger(view)
                                        : book_advice_alone(view);
}
