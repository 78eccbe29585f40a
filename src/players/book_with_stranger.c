#include "players/book_with_stranger.h"

#include <stddef.h>

#include "book/book.h"

Advice book_advice_with_stranger(const View *view) {
    Advice advice = book_advice(view);
    if (advice_rests_on(advice, "call-for-trumps") || advice_rests_on(advice, "echo") ||
        advice.reason == KEEP_THE_TURN_UP) {
        return (Advice){.card = view->trick.count
                                    ? cards_lowest(cards_in(view->hand, card_suit(advice.card)))
                                    : advice.card};
    }
    if (advice_is_message(advice)) {
        advice.principle = NULL;
        advice.reason = advice.exception = NO_FINDING;
    }
    advice.suit_reason =
        advice.suit_reason == SUIT_TO_SHOW || advice.suit_reason == SUIT_LONG_NOT_SINGLETON
            ? NO_FINDING
            : advice.suit_reason;
    return advice;
}
