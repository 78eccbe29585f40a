/* The book for a seat that plays alone, against one hand that it can count. */
#include <limits.h>

#include "players/book.h"
#include "players/book_helpers.h"
#include "players/novice.h"

static Advice lead(const View *view) {
    const int their_trumps = cards_count(cards_in(view->unseen, view->trump));
    if (their_trumps && holds_master(view, view->trump) &&
        length(view, view->trump) >= their_trumps) {
        return advise(cards_highest(held(view, view->trump)), "gw-endgame", ALONE_DRAWS_TRUMPS);
    }
    Suit best = view->trump;
    int most = INT_MIN;
    FOR_EACH_SUIT (suit) {
        const int theirs = cards_count(cards_in(view->unseen, suit));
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

Advice book_advice_alone(const View *view) {
    return view->trick.count ? novice_advice(view) : lead(view);
}
