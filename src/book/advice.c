#include "book/advice.h"

#include <glib.h>

Findings advice_reason(const View *view, Advice advice) {
    const Suit suit = card_suit(advice.card);
    const Finding reason =
        FINDING(advice.reason, .card = advice.card, .other = advice.other, .best = view->trick.best,
                .seat = advice.seat, .partner = seat_partner(view->seat),
                .left = seat_after(view->seat, 1), .right = seat_after(view->seat, 3),
                .winner = view->trick.winner, .suit = suit, .led = trick_suit(&view->trick),
                .trump = view->trump, .count = cards_count(cards_in(view->hand, suit)));
    Finding for_suit = reason;
    for_suit.id = advice.suit_reason;
    return findings_of(for_suit, reason);
}

bool advice_rests_on(Advice advice, const char *principle) {
    return g_strcmp0(advice.principle, principle) == 0 ||
           g_strcmp0(advice.suit_principle, principle) == 0;
}

bool advice_is_message(Advice advice) {
    static const char *const messages[] = {"fourth-best",
                                           "lead-conventional-card",
                                           "lead-top-of-sequence",
                                           "lowest-of-sequence",
                                           "return-partners-suit",
                                           "call-for-trumps",
                                           "echo",
                                           NULL};
    return advice.principle && g_strv_contains(messages, advice.principle);
}

Findings advice_hint(const View *view, Advice advice, int level) {
    const char *principle = advice.suit_principle ? advice.suit_principle : advice.principle;
    if (level == 0 && (advice.exception || principle)) {
        return ONLY(FINDING(advice.exception ? advice.exception : MAXIM, .principle = principle));
    }
    const CardSet legal = view_legal(view);
    const bool is_needless = advice.reason == THROW_LEAST_NEEDED ||
                             advice.reason == SECOND_PLAYS_LOW ||
                             advice.reason == SECOND_HAS_NO_HIGH_CARD ||
                             (view->trick.count == 0 && view_has_partner(view));
    if (is_needless && view_equals(view, advice.card) == legal && cards_count(legal) > 1) {
        return ONLY(FINDING(HINT_ALL_EQUAL, .card = advice.card));
    }
    Findings hint = ONLY(FINDING(HINT_TRY, .card = advice.card));
    findings_append(&hint, advice_reason(view, advice));
    return hint;
}
