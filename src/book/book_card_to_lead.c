/* Which card to lead, once the suit is chosen. */
#include "book/book_leading.h"

/* In a suit that has been led before: the master, the top of second and third best, or low. */
static Advice later_card(const View *view, Suit suit) {
    const CardSet cards = held(view, suit);
    const Card top = cards_highest(cards);
    const Advice sequel = conventional_sequel(view, suit);
    if (sequel.card != NO_CARD) {
        return sequel;
    }
    if (view_is_master(view, top)) {
        const bool ace_next = card_rank(top) == ACE && cards_count(view_equals(view, top)) > 2;
        return advise(ace_next ? lowest_equal(view, top) : top, NULL, LEAD_MASTER);
    }
    if (cards_count(cards) == 1) {
        return advise(top, NULL, LEAD_LAST_OF_SUIT);
    }
    if (out_above(view, top) == 1 && view_equals(view, top) != card_bit(top)) {
        return advise(top, NULL, LEAD_TO_DRIVE_OUT);
    }
    if (suit == view->trump && out_in(view, suit) <= 3 && cards_count(cards) > 2) {
        return advise(top, NULL, LEAD_TO_CLEAR_TRUMPS);
    }
    return cards_count(cards) == 2 ? advise(top, NULL, LEAD_HIGHER_OF_TWO)
                                   : advise(cards_lowest(cards), NULL, LEAD_LOWEST_LEFT);
}

Advice lead_of(const View *view, Suit suit, const char *principle, FindingId reason) {
    const bool now_or_never = cards_count(view->hand) <= ENDING && suit != view->trump &&
                              holds_master(view, suit) && enemy_may_hold(view, view->trump);
    Advice advice = view->rounds[suit] || !out_in(view, suit) || now_or_never
                        ? later_card(view, suit)
                        : conventional_lead(view, suit);
    advice.principle = advice.principle ? advice.principle : principle;
    advice.suit_principle = principle;
    advice.suit_reason = reason;
    return advice;
}
