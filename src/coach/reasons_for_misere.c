/* Why one card does better than another in a misère, on either side. */
#include "coach/comparison.h"

static const double clearly_safer = 0.03;

/* Whether the others can lead this suit until `own` has to win, if each keeps the lowest for last:
 * in some round, everyone who still has a card can stay under. */
static bool can_be_caught(CardSet own, const Hands *layout, Seat caller) {
    const Suit suit = own ? card_suit(cards_lowest(own)) : NO_SUIT;
    for (int round = 0; own; own &= own - 1, round++) {
        int under = 0;
        int over = 0;
        FOR_EACH_SEAT (seat) {
            const CardSet theirs = seat == caller ? 0 : cards_in(layout->hands[seat], suit);
            const bool has_enough_low = cards_count(cards_below(theirs, cards_lowest(own))) > round;
            under += has_enough_low;
            over += cards_count(theirs) > round && !cards_below(theirs, cards_lowest(own));
        }
        if (under && !over) {
            return true;
        }
    }
    return false;
}

/* How much less likely the card's suit is to be caught once the card has gone. */
static double safety_from_throwing(const Comparison *comparison, Card card) {
    const Reading *reading = comparison->reading;
    const CardSet suit = held(comparison->view, card_suit(card));
    int mended = 0;
    for (const Hands *layout = reading->likely; layout < reading->likely + reading->count;
         layout++) {
        mended += can_be_caught(suit, layout, comparison->view->seat) -
                  can_be_caught(suit & ~card_bit(card), layout, comparison->view->seat);
    }
    return (double)mended / reading->count;
}

static void for_the_caller(Comparison *comparison) {
    const View *view = comparison->view;
    const Card card = comparison->card;
    const Card better = comparison->better;
    const bool leads = view->trick.count == 0;
    const bool follows = comparison->suit == trick_suit(&view->trick);
    const bool same_suit = card_suit(better) == comparison->suit;
    if (follows && better < view->trick.best && card > view->trick.best) {
        propose(comparison,
                PROPOSAL(view_is_last_to_play(view) || view_is_master(view, card) ? NOT_DUCKED_LAST
                                                                                  : NOT_DUCKED,
                         10, 10),
                (Finding){0});
    } else if (follows && better < view->trick.best && card < better) {
        propose(comparison, PROPOSAL(DUCKED_TOO_LOW, 9, 9), (Finding){0});
    } else if ((leads || (follows && better > view->trick.best)) &&
               out_below(view, card) > out_below(view, better)) {
        propose(comparison, PROPOSAL(LESS_LIKELY_TO_BE_BEATEN, 7, 7),
                (Finding){.count = out_below(view, card), .total = out_below(view, better)});
        propose(comparison, PROPOSAL(CANNOT_BE_BEATEN, view_is_master(view, card) ? 10 : 0),
                (Finding){0});
        propose(comparison, PROPOSAL(NO_LOWER_CARD_OUT, 0, out_below(view, better) ? 0 : 8),
                (Finding){0});
    } else if (!leads && !follows && same_suit && card < better) {
        propose(comparison, PROPOSAL(LOW_CARD_THROWN, 9, 9), (Finding){0});
    } else if (!leads && !follows && !same_suit &&
               safety_from_throwing(comparison, better) >
                   MAX(safety_from_throwing(comparison, card), 0) + clearly_safer) {
        propose(comparison, PROPOSAL(SAFER_SUIT_THROWN, 8, 8), (Finding){0});
    }
}

static void lead_that_gives_a_discard(Comparison *comparison, Seat caller) {
    const View *view = comparison->view;
    const Card better = comparison->better;
    const Suit suit = card_suit(better);
    const CardSet his = cards_in(comparison->reading->possible[caller], suit);
    const Holding is_out = void_in(caller, comparison->suit);
    const bool is_low =
        2 * out_below(view, better) < out_in(view, suit) && cards_above(his, better);
    const bool blocks =
        view_is_master(view, better) && length(view, suit) == 1 &&
        cards_below(possible_among(comparison, view_allies(view)), cards_highest(his));
    const bool must_follow = chance_of(comparison, void_in(caller, suit)) < worth_fearing;
    const Finding facts = {.holder = caller};
    propose(comparison, PROPOSAL(CALLER_GIVEN_A_DISCARD, 9, is_low ? 6 : 0, {is_out}), facts);
    propose(comparison, PROPOSAL(BLOCKER_CASHED, 0, blocks ? 6 : 0), facts);
    propose(comparison, PROPOSAL(CALLER_MADE_TO_FOLLOW, 0, must_follow ? 4 : 0), facts);
}

static void against_the_caller(Comparison *comparison, Seat caller) {
    const View *view = comparison->view;
    const Card card = comparison->card;
    const Card better = comparison->better;
    const Trick *trick = &view->trick;
    const CardSet his = comparison->reading->possible[caller];
    const Suit led = trick->count ? trick_suit(trick) : comparison->suit;
    const bool is_to_come = seats_have(view_seats_to_come(view), caller) && cards_in(his, led);
    const bool is_winning = trick->count && trick->winner == caller;
    const bool same_suit = card_suit(better) == comparison->suit;
    const Finding facts = {.holder = caller};
    if (is_winning && comparison->suit == led && card > trick->best && better < trick->best) {
        propose(comparison, PROPOSAL(CALLER_OVERTAKEN, 10, 10), facts);
    } else if (is_to_come && same_suit && comparison->suit == led && card > better &&
               cards_below(cards_above(his, MAX(better, trick->best)), card)) {
        propose(comparison, PROPOSAL(ROOM_LEFT_TO_CALLER, 9, 9), facts);
    } else if (trick->count && !is_to_come && !is_winning && same_suit &&
               cards_below(cards_above(his, card), better)) {
        propose(comparison, PROPOSAL(LOW_CARD_SPENT_FOR_NOTHING, 9, 9), facts);
    } else if (!trick->count && !same_suit && cards_in(his, card_suit(better)) &&
               chance_of(comparison, void_in(caller, led)) >= 0.5) {
        lead_that_gives_a_discard(comparison, caller);
    }
}

void propose_for_misere(Comparison *comparison) {
    const Seat caller = seats_first(comparison->view->contract.callers);
    if (caller == comparison->view->seat) {
        for_the_caller(comparison);
    } else {
        against_the_caller(comparison, caller);
    }
}
