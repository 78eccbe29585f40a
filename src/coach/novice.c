#include "coach/novice.h"

enum { STRONG_TRUMPS = 5, FOURTH_BEST = 4 };

static Suit longest_plain_suit(const View *view) {
    Suit longest = view->trump;
    int most = 0;
    FOR_EACH_SUIT (suit) {
        const int length = cards_count(cards_in(view->hand, suit));
        if (suit != view->trump && length > most) {
            longest = suit;
            most = length;
        }
    }
    return longest;
}

static Suit partners_suit(const View *view) {
    for (int i = 0; i < view->trick_count && view->players == SEATS; i++) {
        if (view->tricks[i].leader == seat_partner(view->seat)) {
            return trick_suit(&view->tricks[i]);
        }
    }
    return NO_SUIT;
}

static Suggestion lead(const View *view) {
    Suit suit = longest_plain_suit(view);
    const char *idea = "Lead your longest suit: its small cards may win once the others run out.";
    if (cards_in(view->hand, partners_suit(view))) {
        suit = partners_suit(view);
        idea = "Partner chose a suit to lead earlier. It is usually right to lead it back.";
    } else if (cards_count(cards_in(view->dealt, view->trump)) >= STRONG_TRUMPS &&
               cards_in(view->hand, view->trump) && cards_in(view->unseen, view->trump)) {
        suit = view->trump;
        idea = "You were dealt five trumps or more: lead them, to draw the other side's.";
    } else if (suit == view->trump) {
        idea = "You have nothing left but trumps.";
    }
    const CardSet held = cards_in(view->hand, suit);
    Card card = cards_highest(held);
    if (!view_is_master(view, card) && cards_count(held) > 2) {
        for (int place = 1; place < FOURTH_BEST && cards_below(held, card); place++) {
            card = cards_highest(cards_below(held, card));
        }
    }
    return (Suggestion){card, idea};
}

Suggestion novice_suggest(const View *view) {
    const Trick *trick = &view->trick;
    if (trick->count == 0) {
        return lead(view);
    }
    const CardSet legal = view_legal(view);
    const CardSet winners = cards_beating(legal, trick->best, view->trump);
    const Card cheapest = cards_cheapest(legal, view->trump);
    const bool last = view_is_last_to_play(view);
    if (view_partner_is_winning(view) &&
        (last || view_is_master(view, trick->best) || card_rank(trick->best) >= QUEEN)) {
        return (Suggestion){cheapest, "Partner is winning the trick, so save your good cards."};
    }
    if (!winners) {
        return (Suggestion){cheapest, "You cannot win this trick, so lose it cheaply."};
    }
    if (!cards_in(legal, trick_suit(trick))) {
        return (Suggestion){cards_lowest(winners), "You cannot follow suit, so you may ruff."};
    }
    if (last) {
        return (Suggestion){cards_lowest(winners), "You play last: win as cheaply as you can."};
    }
    if (trick->count == 1) {
        return (Suggestion){cheapest, "Second hand plays low: partner has still to play."};
    }
    return (Suggestion){cards_lowest(view_equals(view, cards_highest(winners))),
                        "Third hand plays high: it is your side's last chance to win the trick."};
}
