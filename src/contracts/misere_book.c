/* Rules of thumb for both sides of a misère. */
#include <limits.h>

#include "book/book_helpers.h"
#include "contracts/contract_book.h"
#include "contracts/hand_worth.h"

/* How well `card` serves; the card with the most is played. */
typedef int Merit(const View *view, Card card);

static Card best_by(const View *view, Merit *merit) {
    Card best = NO_CARD;
    int most = INT_MIN;
    FOR_EACH_CARD (card, view_legal(view)) {
        const int each = merit(view, card);
        best = each > most ? card : best;
        most = each > most ? each : most;
    }
    return best;
}

static int danger_gone_with(const View *view, Card card) {
    const CardSet own = held(view, card_suit(card));
    const CardSet out = cards_in(view->unseen, card_suit(card));
    return danger_in_suit(own, out) - danger_in_suit(own & ~card_bit(card), out);
}

static int as_callers_lead(const View *view, Card card) {
    return !out_above(view, card) ? -1000
                                  : 3 * danger_gone_with(view, card) - 4 * out_below(view, card) +
                                        out_above(view, card) / 2;
}

static int as_callers_discard(const View *view, Card card) {
    const Suit suit = card_suit(card);
    return 16 * (danger_gone_with(view, card) +
                 danger_in_suit(held(view, suit), cards_in(view->unseen, suit))) +
           out_below(view, card);
}

static Advice for_the_caller(const View *view) {
    const CardSet legal = view_legal(view);
    const CardSet under = legal & ~cards_beating(legal, view->trick.best, view->trump);
    if (view->trick.count == 0) {
        return advise(best_by(view, as_callers_lead), NULL, NO_FINDING);
    }
    if (!held(view, trick_suit(&view->trick))) {
        return advise(best_by(view, as_callers_discard), NULL, NO_FINDING);
    }
    return under ? advise(cards_highest(under), NULL,
                          cards_count(under) > 1 ? MISERE_JUST_UNDER : MISERE_ONLY_ONE_UNDER)
                 : advise(cards_lowest(legal), NULL,
                          view_is_last_to_play(view) ? NO_FINDING : MISERE_HOPES_TO_BE_BEATEN);
}

static Seat caller_of(const View *view) {
    return seats_first(view->contract.callers);
}

static CardSet callers_cards(const View *view, Suit suit) {
    return cards_in(view_possible(view, caller_of(view)), suit);
}

/* A low card may catch him, and a short suit soon lets high cards be thrown. */
static int as_lead_against(const View *view, Card card) {
    const Suit suit = card_suit(card);
    const CardSet his = callers_cards(view, suit);
    if (!cards_above(his, card)) {
        return (his ? -40 : -80) + (int)card_rank(card) - length(view, suit);
    }
    const int weakness =
        view->faced[caller_of(view)]
            ? 4 * danger_in_suit(his, cards_in(view->unseen | view->hand, suit) & ~his)
            : 0;
    const bool is_lowest = card == cards_lowest(held(view, suit));
    return weakness - 4 * cards_count(cards_below(his, card)) - 2 * length(view, suit) + is_lowest +
           2 * view->rounds[suit];
}

static int as_discard_against(const View *view, Card card) {
    const Suit suit = card_suit(card);
    return (callers_cards(view, suit) ? 20 : 0) +
           2 * out_below(view, cards_lowest(held(view, suit))) + out_below(view, card) -
           length(view, suit);
}

static Advice against_the_caller(const View *view) {
    const Trick *trick = &view->trick;
    const Seat caller = caller_of(view);
    const CardSet legal = view_legal(view);
    const CardSet under = cards_below(legal, trick->best);
    if (trick->count == 0) {
        return advise(best_by(view, as_lead_against), NULL, NO_FINDING);
    }
    if (!held(view, trick_suit(trick))) {
        return advise(best_by(view, as_discard_against), NULL, NO_FINDING);
    }
    if (trick->winner == caller && under) {
        return about(advise(cards_highest(under), NULL, MISERE_STAYS_UNDER), NO_CARD, caller);
    }
    const CardSet his =
        seats_have(view_seats_to_come(view), caller) ? callers_cards(view, trick_suit(trick)) : 0;
    const bool may_be_caught =
        cards_above(his, trick->best) &&
        cards_count(cards_below(his, trick->best)) < (view->faced[caller] ? 1 : 4);
    if (may_be_caught) {
        return under
                   ? advise(cards_highest(under), NULL, NO_FINDING)
                   : about(advise(cards_lowest(legal), NULL, MISERE_KEEPS_IT_LOW), NO_CARD, caller);
    }
    return about(advise(cards_highest(legal), NULL, his ? NO_FINDING : MISERE_SHEDS_HIGH_CARD),
                 NO_CARD, caller);
}

Advice book_advice_for_misere(const View *view) {
    return caller_of(view) == view->seat ? for_the_caller(view) : against_the_caller(view);
}
