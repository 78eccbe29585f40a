/* When the book wins a trick sooner or later than it might, for the sake of the lead. */
#include "book/book_following.h"

Advice unblock(const View *view) {
    const Trick *trick = &view->trick;
    const Card top = cards_highest(following(view));
    if (trick->count == 2 && trick->winner == trick->leader && led(view) != view->trump &&
        !view->rounds[led(view)] && cards_count(following(view)) == 2 && card_rank(top) == ACE &&
        card_rank(trick->best) == JACK) {
        return advise(top, "unblock", FOLLOW_TO_UNBLOCK);
    }
    return SILENT;
}

/* Ace and then jack shows the queen and five cards. */
Advice unblock_the_king(const View *view) {
    const Trick *trick = &view->trick;
    const bool after_ace = view->signals[partner_of(view)].first_lead == card_of(led(view), ACE);
    return trick->count == 2 && trick->winner == trick->leader && led(view) != view->trump &&
                   after_ace && view->rounds[led(view)] == 1 && card_rank(trick->best) == JACK &&
                   holds(view, led(view), KING) && length(view, led(view)) == 2 &&
                   cards_have(view_possible(view, partner_of(view)), card_of(led(view), QUEEN))
               ? advise(card_of(led(view), KING), "unblock", FOLLOW_TO_UNBLOCK_KING)
               : SILENT;
}

Advice overtake_to_run(const View *view) {
    const Card lowest = cards_lowest(following(view));
    return view_partner_is_winning(view) && led(view) != view->trump &&
                   !enemy_may_hold(view, view->trump) && view_is_master(view, lowest) &&
                   length(view, led(view)) >= 3 && winners(view) && winners(view) != following(view)
               ? advise(cards_lowest(winners(view)), "unblock", FOLLOW_TO_OVERTAKE)
               : SILENT;
}

/* The leader's card is winning, a trick must be lost anyway, and the master cannot be ruffed later.
 */
static bool may_duck(const View *view) {
    return view->trick.count % 2 && view->trick.winner == view->trick.leader &&
           holds_master(view, led(view)) &&
           (led(view) == view->trump || !enemy_may_hold(view, view->trump)) &&
           sure_tricks(view) + 1 < cards_count(view->hand);
}

Advice bath_coup(const View *view) {
    const Card next = cards_highest(cards_below(following(view), cards_highest(following(view))));
    const Card lead = view->trick.cards[0];
    return length(view, led(view)) >= 3 && next < lead && out_above(view, lead) == 0 &&
                   may_duck(view) && holds_tenace(view, led(view))
               ? about(advise(cards_lowest(following(view)), "bath-coup", FOLLOW_WITH_BATH_COUP),
                       next, NO_SEAT)
               : SILENT;
}

Advice hold_up(const View *view) {
    const Card top = cards_highest(following(view));
    const Seat short_hand = seat_partner(view->trick.leader);
    return may_duck(view) && winners(view) == card_bit(top) &&
                   opener_of(view, led(view)) == view->trick.leader && led(view) != view->trump &&
                   may_hold(view, short_hand, led(view)) && out_in(view, led(view)) >= 3 &&
                   has_suit_to_establish(view)
               ? about(advise(cards_lowest(following(view)), "hold-up", FOLLOW_TO_HOLD_UP), top,
                       short_hand)
               : SILENT;
}
