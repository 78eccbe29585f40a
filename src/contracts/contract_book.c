#include "contracts/contract_book.h"

#include <limits.h>

#include "book/book_helpers.h"

CardSet cards_safe_from_those_to_come(const View *view, CardSet among) {
    const CardSet theirs =
        view_possible_among(view, view_seats_to_come(view) & view_opponents(view));
    CardSet safe = 0;
    FOR_EACH_CARD (card, among) {
        safe |= cards_above(theirs, card) ? 0 : card_bit(card);
    }
    return safe;
}

/* What is lost by throwing the lowest card of a suit. */
static int cost_of_throwing(const View *view, Suit suit) {
    const Card top = cards_highest(held(view, suit));
    const int above = out_above(view, top);
    const int spare = length(view, suit) - above - 1;
    const int honour = above > 2 || spare < 0 ? 0 : spare == 0 ? 12 - 3 * above : 1;
    const int master = view_is_master(view, cards_lowest(held(view, suit))) ? 12 : 0;
    return suit == view->trump
               ? 40
               : honour + master + (held(view, view->trump) ? length(view, suit) : 0);
}

static Advice discard(const View *view) {
    Suit best = NO_SUIT;
    FOR_EACH_SUIT (suit) {
        if (held(view, suit) &&
            (best == NO_SUIT || cost_of_throwing(view, suit) < cost_of_throwing(view, best))) {
            best = suit;
        }
    }
    return advise(cards_lowest(held(view, best)), NULL, NO_FINDING);
}

static Advice renounce(const View *view) {
    const Trick *trick = &view->trick;
    const Seats against = view_seats_to_come(view) & view_opponents(view);
    const CardSet winners = cards_beating(view->hand, trick->best, view->trump);
    const bool is_safe =
        trick_is_ruffed(trick) || cards_safe_from_those_to_come(view, card_bit(trick->best));
    if (!winners || (view_partner_is_winning(view) && is_safe)) {
        return discard(view);
    }
    const CardSet high = cards_safe_from_those_to_come(view, winners);
    if (any_may_ruff(view, against, trick_suit(trick)) && cards_count(high) > 1) {
        return advise(cards_lowest(high), NULL, CONTRACT_RUFFS_HIGH);
    }
    return advise(cards_lowest(winners), NULL,
                  view_partner_is_winning(view) ? NO_FINDING : CONTRACT_RUFFS);
}

/* An ally plays after every opponent. */
static bool ally_plays_last(const View *view) {
    return !view_is_last_to_play(view) &&
           seats_have(view_allies(view), seat_after(view->trick.leader, 3));
}

static Advice follow_with_no_sure_winner(const View *view, CardSet winners, bool leaves_it) {
    const Trick *trick = &view->trick;
    const Seats against = view_seats_to_come(view) & view_opponents(view);
    const Card low = cards_lowest(view_legal(view));
    const bool ours = view_partner_is_winning(view);
    const Card high = lowest_equal(view, cards_highest(winners));
    if (!view_allies(view)) {
        const bool is_backed = cards_count(view_equals(view, high)) > 1;
        return advise(out_above(view, high) <= 1 + (trick->count == 2) &&
                              (is_backed || trick->count == 2)
                          ? high
                          : low,
                      NULL, NO_FINDING);
    }
    if (ally_plays_last(view)) {
        return leaves_it || ours ? advise(low, NULL, CONTRACT_ALLY_PLAYS_LAST)
                                 : advise(cards_lowest(winners), NULL, NO_FINDING);
    }
    return seats_count(against) == 1 ? advise(high, NULL, CONTRACT_LAST_OF_SIDE)
                                     : advise(low, NULL, NO_FINDING);
}

static Advice follow(const View *view) {
    const Trick *trick = &view->trick;
    const Seats against = view_seats_to_come(view) & view_opponents(view);
    const CardSet legal = view_legal(view);
    const CardSet winners = cards_beating(legal, trick->best, view->trump);
    const CardSet safe = cards_safe_from_those_to_come(view, winners);
    const Card low = cards_lowest(legal);
    const bool ours = view_partner_is_winning(view);
    if (!winners) {
        return advise(low, NULL, CONTRACT_CANNOT_WIN);
    }
    if (!against) {
        return ours ? advise(low, NULL, CONTRACT_TRICK_IS_OURS)
                    : advise(cards_lowest(winners), NULL, CONTRACT_WINS_CHEAPLY);
    }
    if (any_may_ruff(view, against, trick_suit(trick))) {
        return advise(ours || seats_count(against) > 1 ? low : cards_lowest(winners), NULL,
                      NO_FINDING);
    }
    if (ours && (cards_safe_from_those_to_come(view, card_bit(trick->best)) ||
                 (out_above(view, trick->best) <= 1 && seats_count(against) == 1))) {
        return advise(low, NULL, NO_FINDING);
    }
    const bool leaves_it = ally_plays_last(view) && out_above(view, trick->best) > 2;
    if (safe && !(leaves_it &&
                  (trick_suit(trick) == view->trump || seats_count(view_opponents(view)) == 1))) {
        return advise(
            cards_lowest(safe), NULL,
            trick_suit(trick) == view->trump ||
                    !cards_in(view_possible_among(view, view_opponents(view)), view->trump)
                ? NO_FINDING
                : CONTRACT_WINS_NOW);
    }
    return follow_with_no_sure_winner(view, winners, leaves_it);
}

typedef struct {
    Advice advice;
    int merit;
} Lead;

static Lead lead_of_trumps(const View *view) {
    const Suit trump = view->trump;
    const Card top = cards_highest(held(view, trump));
    const int theirs =
        cards_count(cards_in(view_possible_among(view, view_opponents(view)), trump));
    const bool calls = seats_have(view->contract.callers, view->seat);
    const bool is_long = 2 * length(view, trump) + (view_allies(view) ? 2 : 0) > theirs;
    const bool is_high = view_is_master(view, top) ||
                         (out_above(view, top) == 1 && cards_count(view_equals(view, top)) > 1);
    const Card card = is_high ? top : cards_lowest(held(view, trump));
    if (!theirs || !calls || !is_long) {
        return (Lead){advise(card, NULL, NO_FINDING),
                      theirs && view_is_master(view, top) ? 0 : -12};
    }
    return view_is_master(view, top)
               ? (Lead){advise(card, NULL, CONTRACT_DRAWS_TRUMPS), 34}
               : (Lead){advise(card, NULL, NO_FINDING), view_allies(view) || is_high ? 22 : 6};
}

static Lead lead_of_plain_suit(const View *view, Suit suit) {
    const Seats opponents = view_opponents(view);
    const Card top = cards_highest(held(view, suit));
    const Card low = cards_lowest(held(view, suit));
    const int above = out_above(view, top);
    const bool is_backed = cards_count(view_equals(view, top)) > 1;
    if (any_may_ruff(view, opponents, suit)) {
        const bool forces = seats_count(opponents) == 1 && !seats_have(opponents, right_of(view));
        return (Lead){advise(above ? low : top, NULL, NO_FINDING), forces              ? 12
                                                                   : view_allies(view) ? 0
                                                                                       : 4};
    }
    if (!cards_above(view_possible_among(view, opponents), top)) {
        return (Lead){
            advise(top, NULL,
                   above || out_in(view, suit) < SEATS ||
                           !cards_in(view_possible_among(view, opponents), view->trump)
                       ? NO_FINDING
                       : CONTRACT_CASHES),
            view_allies(view) && !is_backed && !view->rounds[suit] ? 9 + length(view, suit) : 30};
    }
    if (any_may_ruff(view, view_allies(view), suit)) {
        return (Lead){advise(low, NULL, NO_FINDING), 26};
    }
    if (is_backed && above <= 2) {
        const bool sets_one_up = cards_count(view_equals(view, top)) > above;
        return (Lead){advise(top, NULL, sets_one_up ? CONTRACT_LEADS_SEQUENCE : NO_FINDING),
                      22 - 3 * above};
    }
    if (length(view, suit) == 1 && held(view, view->trump) && out_in(view, suit) > 6) {
        return (Lead){advise(low, NULL, CONTRACT_LEADS_SINGLETON), 20};
    }
    const bool underleads = above <= 2 && length(view, suit) > above;
    return (Lead){advise(low, NULL, NO_FINDING),
                  8 + length(view, suit) - (underleads ? 12 - 3 * above : 0)};
}

static Advice lead(const View *view) {
    Lead best = {.merit = INT_MIN};
    FOR_EACH_SUIT (suit) {
        if (held(view, suit)) {
            const Lead each =
                suit == view->trump ? lead_of_trumps(view) : lead_of_plain_suit(view, suit);
            best = each.merit > best.merit ? each : best;
        }
    }
    return best.advice;
}

Advice book_advice_for_contract(const View *view) {
    if (contract_is_misere(&view->contract)) {
        return book_advice_for_misere(view);
    }
    return view->trick.count == 0                 ? lead(view)
           : held(view, trick_suit(&view->trick)) ? follow(view)
                                                  : renounce(view);
}
