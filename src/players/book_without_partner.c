/* The book for a seat that plays alone, against one hand that it can count. */
#include <limits.h>

#include "book/book_counting.h"
#include "players/book_without_partner.h"
#include "players/novice.h"

/* A loser that leaves the opponent nothing to lead but the suit of a tenace, or NO_CARD. */
static Card exit_for_tenace(const View *view) {
    FOR_EACH_SUIT (suit) {
        const CardSet others = view->hand & ~suit_cards(suit);
        const Card theirs = cards_highest(
            cards_in(view->unseen & ~suit_cards(suit), card_suit(cards_lowest(others))));
        const bool would_be_led_to =
            length(view, suit) == 2 && out_in(view, suit) == 2 && !holds_master(view, suit)
                ? out_above(view, cards_highest(held(view, suit))) == 1
                : holds_tenace(view, suit);
        if (cards_count(view->hand) == 3 && cards_count(view->unseen) == 3 &&
            cards_count(others) == 1 && out_in(view, suit) == 2 && would_be_led_to &&
            theirs > cards_lowest(others)) {
            return cards_lowest(others);
        }
    }
    return NO_CARD;
}

static Advice lead(const View *view) {
    if (exit_for_tenace(view) != NO_CARD) {
        return advise(exit_for_tenace(view), "gw-endgame", ALONE_EXITS);
    }
    const int their_trumps = out_in(view, view->trump);
    if (their_trumps && holds_master(view, view->trump) &&
        length(view, view->trump) >= their_trumps) {
        return advise(cards_highest(held(view, view->trump)), "gw-endgame", ALONE_DRAWS_TRUMPS);
    }
    Suit best = view->trump;
    int most = INT_MIN;
    FOR_EACH_SUIT (suit) {
        const int theirs = out_in(view, suit);
        if (suit != view->trump && holds_master(view, suit) && (theirs || !their_trumps)) {
            return advise(cards_highest(held(view, suit)), "gw-count", ALONE_CASHES);
        }
        if (suit != view->trump && held(view, suit) && length(view, suit) - theirs > most) {
            best = suit;
            most = length(view, suit) - theirs;
        }
    }
    return advise(cards_lowest(held(view, best)), "gw-endgame", ALONE_LEADS_LOW);
}

/* With the opponent on lead for the last trick, only a card of that suit can win it. */
static Advice last_discard(const View *view) {
    const Suit last = card_suit(cards_lowest(view->unseen));
    const bool must_throw = cards_count(view->unseen) == 1 &&
                            !held(view, trick_suit(&view->trick)) && !held(view, view->trump);
    return must_throw && cards_count(view->hand) == 2 && length(view, last) == 1 &&
                   holds_master(view, last)
               ? about(advise(cards_lowest(view->hand & ~suit_cards(last)), "gw-count",
                              ALONE_KEEPS_THE_SUIT),
                       cards_lowest(view->unseen), NO_SEAT)
               : novice_advice(view);
}

Advice book_advice_alone(const View *view) {
    return view->trick.count ? last_discard(view) : lead(view);
}
