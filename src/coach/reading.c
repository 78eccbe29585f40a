#include "coach/reading.h"

#include "coach/book_rules.h"
#include "coach/prose.h"

static bool is_out(const View *before, Suit suit, Rank rank) {
    return cards_have(view_possible(before, view_turn(before)), card_of(suit, rank));
}

/* NULL unless the reader's own cards allow the usual meaning. */
static const char *honour_lead(const View *before, Card card) {
    const Suit suit = card_suit(card);
    const bool king = is_out(before, suit, KING);
    const bool queen = is_out(before, suit, QUEEN);
    const bool jack = is_out(before, suit, JACK);
    const bool ten = is_out(before, suit, TEN);
    switch (card_rank(card)) {
    case ACE:
        return queen && jack ? "five cards or more, or the queen and jack" : "five cards or more";
    case KING:
        return is_out(before, suit, ACE) ? (queen ? "the ace or the queen" : "the ace")
               : queen                   ? "the queen"
                                         : NULL;
    case QUEEN:
        return jack ? "the jack, and denies the king" : NULL;
    case JACK:
        return king && queen ? "the king and queen, or else a suit headed by the jack"
               : ten         ? "the ten, and nothing higher"
                             : NULL;
    default:
        return king && jack ? "the king and jack" : NULL;
    }
}

static void read_lead(GString *text, const View *before, Card card) {
    const Seat seat = view_turn(before);
    const Suit suit = card_suit(card);
    const int higher_out = cards_count(cards_above(view_possible(before, seat), card));
    const char *shown = card_rank(card) >= TEN ? honour_lead(before, card) : NULL;
    if (before->trick_count >= EARLY_TRICKS) {
        g_string_append(text, "So late in the deal, a lead says little about length or strength.");
    } else if (suit == before->trump && before->rounds[suit] &&
               !shown_trump_strength(before, seat_partner(seat))) {
        g_string_append(text, "Trumps had been led before, so partner wants more of them out.");
    } else if (suit == before->trump) {
        g_string_append(
            text,
            shown_trump_strength(before, seat_partner(seat))
                ? "That answers your wish to have trumps out."
                : "A trump lead usually shows strength in trumps, and asks you to lead them back.");
    } else if (suit == own_suit(before, seat_partner(seat))) {
        g_string_append(text, "That returns your suit: by convention with the best card, the "
                              "higher of two, or the lowest of three.");
    } else if (before->rounds[suit] || cards_in(before->played_by[seat], suit)) {
        g_string_append(text,
                        "The suit had been played before, so this says little about its length.");
    } else if (shown) {
        g_string_append_printf(text, "By the table of leads, from a strong suit that shows %s.",
                               shown);
    } else if (card_rank(card) < TEN && higher_out >= 3 && view_length(before, seat) >= 4 &&
               !cards_in(before->played_by[seat], suit)) {
        g_string_append_printf(
            text,
            "If it is the usual fourth best, %s has three higher %s. By the rule of eleven the "
            "other three hands had %d, and you were dealt %d of them.",
            seat_name(seat), suit_name(suit), 11 - (int)card_rank(card),
            cards_count(cards_above(before->dealt, card)));
    } else {
        g_string_append(text, "By the cards that you have seen it is not a usual lead from length, "
                              "so the suit may be short.");
    }
}

static void read_follow(GString *text, const View *before, const View *after, Card card) {
    const Seat seat = view_turn(before);
    const Trick *trick = &before->trick;
    const bool beats = card_beats(card, trick->best, before->trump);
    if (card_suit(card) != trick_suit(trick)) {
        g_string_append_printf(text, "So %s has no %s left, for certain.", seat_name(seat),
                               suit_name(trick_suit(trick)));
        if (after->signals[seat].first_discard == card) {
            g_string_append_printf(
                text, " A first discard usually comes from the weakest suit: here, %s.",
                suit_name(card_suit(card)));
        }
    } else if (after->signals[seat].called && !before->signals[seat].called) {
        g_string_append(
            text,
            shown_trump_strength(before, seat_partner(seat))
                ? "After a higher card before, that is the echo: it shows four trumps or more."
                : "After a higher card before, that is the call for trumps: it asks you to lead "
                  "one.");
    } else if (beats && trick->count > 1) {
        g_string_append(text, trick->count == 2
                                  ? "Third hand plays high, with the lowest of equals."
                                  : "Fourth hand wins as cheaply as it can.");
        if (card_beats(card - 1, trick->best, before->trump) && card - 1 != before->turn_up &&
            cards_have(view_possible(before, seat), card - 1)) {
            g_string_append_printf(text, " So %s should not have %s.", seat_name(seat),
                                   CARD(card - 1));
        }
    } else if (trick->count == 1) {
        g_string_append(
            text,
            card_rank(card) < TEN
                ? "Second hand plays low, so higher cards may well be held."
                : "Second hand plays high from touching cards, to cover, or with nothing lower.");
    } else {
        g_string_append(text,
                        trick->winner == seat_partner(seat)
                            ? "Your card was winning, so this is probably the lowest held."
                            : "That did not beat the best card, so probably nothing held could.");
    }
}

char *read_last_card(const View *view, Seat seat) {
    const Recital history = view_recital(view);
    int index = history.count - 1;
    while (index >= 0 && !cards_have(view->played_by[seat], history.cards[index])) {
        index--;
    }
    if (index < 0) {
        return NULL;
    }
    View before = view_rewound(view);
    for (int i = 0; i < index; i++) {
        view_add(&before, history.cards[i]);
    }
    const Card card = history.cards[index];
    View after = before;
    view_add(&after, card);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s %s %s. ", seat_name(seat), before.trick.count ? "played" : "led",
                    CARD(card));
    if (before.trick.count) {
        read_follow(text, &before, &after, card);
    } else {
        read_lead(text, &before, card);
    }
    return g_string_free(text, FALSE);
}
