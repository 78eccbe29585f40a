#include "coach/advice.h"

#include "coach/prose.h"
#include "coach/topics.h"

char *advice_reason(const View *view, Advice advice) {
    const Suit suit = card_suit(advice.card);
    GString *text = g_string_new(advice.suit_pattern);
    g_string_append_printf(text, "%s%s", text->len ? " " : "", advice.pattern);
    g_string_replace(text, "{card}", CARD(advice.card), 0);
    g_string_replace(text, "{other}", CARD(advice.other), 0);
    g_string_replace(text, "{best}", CARD(view->trick.best), 0);
    g_string_replace(text, "{suit}", suit == view->trump ? "trumps" : suit_name(suit), 0);
    g_string_replace(text, "{count}",
                     prose_count(cards_count(cards_in(view->hand, suit)),
                                 suit == view->trump ? "trump" : suit_singular(suit))
                         .text,
                     0);
    g_string_replace(text, "{led}", suit_name(trick_suit(&view->trick)), 0);
    g_string_replace(text, "{winner}", seat_name(view->trick.winner), 0);
    g_string_replace(text, "{seat}", seat_name(advice.seat), 0);
    g_string_replace(text, "{partner}", seat_name(seat_partner(view->seat)), 0);
    g_string_replace(text, "{left}", seat_name(seat_after(view->seat, 1)), 0);
    g_string_replace(text, "{right}", seat_name(seat_after(view->seat, 3)), 0);
    return g_string_free(text, FALSE);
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

const char *advice_idea(Advice advice) {
    const Topic *topic =
        topic_find(principles, advice.suit_principle ? advice.suit_principle : advice.principle);
    return advice.exception ? advice.exception : topic ? topic->maxim : NULL;
}
