#include "players/book_with_dummy.h"

#include "book/book.h"
#include "book/book_helpers.h"

/* The cards that `seat` may play to a trick in `led`: exactly, if its hand is faced. */
static CardSet replies_of(const View *view, Seat seat, Suit led) {
    return cards_in(view_possible(view, seat), led) ? cards_in(view_possible(view, seat), led)
                                                    : view_possible(view, seat);
}

/* Those of `cards` that take the trick whatever the next opponent plays. */
static CardSet sure_winners(const View *view, CardSet cards) {
    const Trick *trick = &view->trick;
    const CardSet against = replies_of(view, left_of(view), trick_suit(trick));
    CardSet winners = 0;
    FOR_EACH_CARD (card, cards) {
        const bool leads = card == trick->best || card_beats(card, trick->best, view->trump);
        winners |= leads && !cards_beating(against, card, view->trump) ? card_bit(card) : 0;
    }
    return winners;
}

/* In front of dummy, third hand need be only just high enough. */
static Advice third_hand(const View *view) {
    const CardSet legal = view_legal(view);
    if (view_partner_is_winning(view) && sure_winners(view, card_bit(view->trick.best))) {
        return advise(cards_lowest(held(view, trick_suit(&view->trick))), NULL,
                      DUMMY_CANNOT_BEAT_PARTNER);
    }
    return advise(cards_cheapest(sure_winners(view, legal), view->trump), NULL,
                  DUMMY_CANNOT_BEAT_THIS);
}

/* The holder knows whether the other hand can take the trick. */
static Advice second_hand(const View *view) {
    const Suit led = trick_suit(&view->trick);
    if (sure_winners(view, replies_of(view, partner_of(view), led))) {
        return advise(cards_cheapest(view_legal(view), view->trump), NULL,
                      DUMMY_OTHER_HAND_CAN_WIN);
    }
    return held(view, led)
               ? advise(cards_lowest(sure_winners(view, held(view, led))), NULL,
                        DUMMY_OTHER_HAND_MAY_NOT_WIN)
               : advise(cards_lowest(cards_beating(view->hand, view->trick.best, view->trump)),
                        NULL, NO_FINDING);
}

/* With most of the trumps between the two hands, the holder draws the rest. */
static Advice draw_trumps(const View *view) {
    const CardSet partners = cards_in(view_possible(view, partner_of(view)), view->trump);
    const CardSet theirs = cards_in(view->unseen & ~partners, view->trump);
    const CardSet own = held(view, view->trump);
    if (!theirs || !own || cards_count(own | partners) < cards_count(theirs) + 2) {
        return SILENT;
    }
    return advise(cards_above(theirs, cards_highest(own)) ? cards_lowest(own) : cards_highest(own),
                  NULL, DUMMY_DRAWS_TRUMPS);
}

static Advice by_the_faced_hand(const View *view) {
    const bool holds_dummy = is_dummys_side(view->dummy, view->seat);
    switch (view->trick.count) {
    case 0:
        return holds_dummy ? draw_trumps(view) : SILENT;
    case 1:
        return holds_dummy ? second_hand(view) : SILENT;
    case 2:
        return view->faced[left_of(view)] ? third_hand(view) : SILENT;
    default:
        return SILENT;
    }
}

Advice book_advice_with_dummy(const View *view) {
    const Advice by_sight = by_the_faced_hand(view);
    if (by_sight.card != NO_CARD) {
        return cards_count(view_legal(view)) > 1 ? by_sight : (Advice){.card = by_sight.card};
    }
    if (!is_dummys_side(view->dummy, view->seat)) {
        return (Advice){.card = book_advice(view).card};
    }
    /* The other hand's cards are no danger, and nobody is there to read a signal. */
    View own = *view;
    own.unseen &= view->trick.count ? ~view->faced[partner_of(view)] : WHOLE_PACK;
    const Advice advice = book_advice(&own);
    const bool signals = advice.reason == FOLLOW_BEGINS_CALL || advice.reason == FOLLOW_BEGINS_ECHO;
    return (Advice){.card = signals ? cards_lowest(view_legal(view)) : advice.card};
}
