/* When the book leads trumps. */
#include "book/book_leading.h"

/* After so many tricks, a trump is worth more for ruffing than for returning. */
enum { TRICKS_FOR_RETURNING = 8, FEW_OUT = 4 };

Advice answer_call(const View *view) {
    const Signals *partner = &view->signals[partner_of(view)];
    const CardSet trumps = held(view, view->trump);
    if (!partner->called || !trumps || view->rounds[view->trump] ||
        view->signals[view->seat].called || !enemy_may_hold(view, view->trump)) {
        return SILENT;
    }
    const bool top = cards_count(trumps) < STRONG_TRUMPS || holds(view, view->trump, ACE);
    return advise(top ? cards_highest(trumps) : cards_lowest(trumps), "call-for-trumps",
                  LEAD_TO_ANSWER_CALL);
}

Advice return_trumps(const View *view) {
    if (!shown_trump_strength(view, partner_of(view)) || !held(view, view->trump) ||
        !view->rounds[view->trump] || !both_enemies_may_hold(view, view->trump) ||
        !enemy_has_trumps(view) || view->trick_count >= TRICKS_FOR_RETURNING ||
        out_in(view, view->trump) < 2) {
        return SILENT;
    }
    return lead_of(view, view->trump, "return-trumps",
                   view->signals[partner_of(view)].led_trumps ? SUIT_RETURNS_TRUMPS
                                                              : SUIT_OF_CALLED_TRUMPS);
}

Advice draw_trumps(const View *view) {
    const Suit trump = view->trump;
    const int out = out_in(view, trump);
    if (!held(view, trump) || !enemy_has_trumps(view)) {
        return SILENT;
    }
    if (out <= 2 && holds_master(view, trump) && length(view, trump) > out) {
        return advise(cards_highest(held(view, trump)), "draw-inferences",
                      out == 1 ? LEAD_TO_DRAW_LAST_TRUMP : LEAD_TO_DRAW_TWO_TRUMPS);
    }
    const int sure_rounds = holds_master(view, trump) && !view->rounds[trump]
                                ? cards_count(view_equals(view, cards_highest(held(view, trump))))
                                : 0;
    const bool worthless = trumps_dealt(view) == LONG_TRUMPS &&
                           !honour_points(view->dealt & suit_cards(trump)) &&
                           honour_points(view->dealt) < 5;
    if (trumps_dealt(view) >= LONG_TRUMPS && !worthless &&
        2 * length(view, trump) + sure_rounds > out &&
        (both_enemies_may_hold(view, trump) || holds_master(view, trump))) {
        return suit_first(lead_of(view, trump, "lead-trumps-from-five", SUIT_OF_FIVE_TRUMPS));
    }
    return SILENT;
}

/* With four trumps, a plain suit is opened first. */
Advice protect_a_suit(const View *view) {
    if (length(view, view->trump) < STRONG_TRUMPS || !honour_points(held(view, view->trump)) ||
        view->rounds[view->trump] || !both_enemies_may_hold(view, view->trump)) {
        return SILENT;
    }
    FOR_EACH_SUIT (suit) {
        if (suit != view->trump && view->rounds[suit] && holds_master(view, suit)) {
            return about(suit_first(lead_of(view, view->trump, "lead-trumps-from-five",
                                            SUIT_OF_FOUR_TRUMPS)),
                         cards_highest(held(view, suit)), NO_SEAT);
        }
    }
    return SILENT;
}

Advice draw_before_cashing(const View *view) {
    if (!holds_master(view, view->trump) || !enemy_has_trumps(view) ||
        out_in(view, view->trump) > FEW_OUT) {
        return SILENT;
    }
    FOR_EACH_SUIT (suit) {
        if (suit != view->trump && holds_master(view, suit) && out_in(view, suit) <= FEW_OUT) {
            return about(advise(cards_highest(held(view, view->trump)), "lead-trumps-from-five",
                                LEAD_MASTER_TRUMP_FIRST),
                         cards_highest(held(view, suit)), NO_SEAT);
        }
    }
    return SILENT;
}

static bool may_ruff_partners_lead(const View *view, Seat seat) {
    FOR_EACH_SUIT (suit) {
        if (view->signals[seat].ruffed && view_may_ruff(view, seat, suit) &&
            may_hold(view, seat_partner(seat), suit)) {
            return true;
        }
    }
    return false;
}

Advice stop_cross_ruff(const View *view) {
    return holds_master(view, view->trump) && enemy_has_trumps(view) &&
                   may_ruff_partners_lead(view, left_of(view)) &&
                   may_ruff_partners_lead(view, right_of(view))
               ? advise(cards_highest(held(view, view->trump)), "lead-trumps-from-five",
                        LEAD_TO_STOP_CROSS_RUFF)
               : SILENT;
}
