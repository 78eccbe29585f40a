#include "players/novice.h"

#include "book/book_helpers.h"

static Advice lead(const View *view) {
    Suit suit = view->trump;
    int most = 0;
    FOR_EACH_SUIT (each) {
        if (each != view->trump && length(view, each) > most &&
            length(view, view->trump) < LONG_TRUMPS) {
            suit = each;
            most = length(view, each);
        }
    }
    const CardSet cards = held(view, suit);
    const Card top = cards_highest(cards);
    return advise(card_rank(top) == ACE || cards_count(cards) <= 2 ? top : cards_lowest(cards),
                  length(view, view->trump) >= LONG_TRUMPS ? "lead-trumps-from-five"
                                                           : "lead-long-suit",
                  NOVICE_LEADS);
}

Advice novice_advice(const View *view) {
    const Trick *trick = &view->trick;
    if (contract_is_misere(&view->contract)) {
        return advise(cards_cheapest(view_legal(view), view->trump), NULL, NO_FINDING);
    }
    if (trick->count == 0) {
        return lead(view);
    }
    const CardSet legal = view_legal(view);
    const CardSet winners = cards_beating(legal, trick->best, view->trump);
    const Card cheapest = cards_cheapest(legal, view->trump);
    const bool last = view_is_last_to_play(view);
    if (view_partner_is_winning(view) && (last || card_rank(trick->best) >= QUEEN)) {
        return advise(cheapest, NULL, NOVICE_UNDER_PARTNER);
    }
    if (!winners) {
        return advise(cheapest, NULL, NOVICE_CANNOT_WIN);
    }
    if (last || !cards_in(legal, trick_suit(trick))) {
        return advise(cards_lowest(winners), NULL, NOVICE_WINS_CHEAPLY);
    }
    if (trick->count == 1) {
        return advise(cheapest, "second-hand-low", NOVICE_SECOND_LOW);
    }
    return advise(lowest_equal(view, cards_highest(winners)), "third-hand-high", NOVICE_THIRD_HIGH);
}
