#include "analysis/card_meaning.h"

#include "players/book_helpers.h"

static bool is_out(const View *before, Suit suit, Rank rank) {
    return cards_have(view_possible(before, view_turn(before)), card_of(suit, rank));
}

/* NO_FINDING unless the reader's own cards allow the usual meaning. */
static FindingId honour_lead(const View *before, Card card) {
    const Suit suit = card_suit(card);
    const bool king = is_out(before, suit, KING);
    const bool queen = is_out(before, suit, QUEEN);
    const bool jack = is_out(before, suit, JACK);
    const bool ten = is_out(before, suit, TEN);
    switch (card_rank(card)) {
    case ACE:
        return queen && jack ? MEANS_FIVE_OR_QUEEN_JACK : MEANS_FIVE;
    case KING:
        return is_out(before, suit, ACE) ? (queen ? MEANS_ACE_OR_QUEEN : MEANS_ACE)
               : queen                   ? MEANS_QUEEN
                                         : NO_FINDING;
    case QUEEN:
        return jack ? MEANS_JACK : NO_FINDING;
    case JACK:
        return king && queen ? MEANS_KING_QUEEN : ten ? MEANS_TEN : NO_FINDING;
    default:
        return king && jack ? MEANS_KING_JACK : NO_FINDING;
    }
}

static FindingId meaning_of_lead(const View *before, Card card) {
    const Seat seat = view_turn(before);
    const Suit suit = card_suit(card);
    if (before->trick_count >= EARLY_TRICKS) {
        return MEANS_LITTLE_SO_LATE;
    }
    if (suit == before->trump) {
        return shown_trump_strength(before, seat_partner(seat)) ? MEANS_CALL_ANSWERED
               : before->rounds[suit]                           ? MEANS_MORE_TRUMPS
                                                                : MEANS_TRUMP_STRENGTH;
    }
    if (suit == own_suit(before, seat_partner(seat))) {
        return MEANS_SUIT_RETURNED;
    }
    if (before->rounds[suit] || cards_in(before->played_by[seat], suit)) {
        return MEANS_LITTLE_IN_OLD_SUIT;
    }
    if (card_rank(card) >= TEN) {
        return honour_lead(before, card) ? honour_lead(before, card) : MEANS_SHORT_SUIT;
    }
    return cards_count(cards_above(view_possible(before, seat), card)) >= 3 &&
                   view_length(before, seat) >= 4
               ? MEANS_FOURTH_BEST
               : MEANS_SHORT_SUIT;
}

static Findings meaning_of_reply(const View *before, Card card) {
    const Seat seat = view_turn(before);
    const Trick *trick = &before->trick;
    View after = *before;
    view_add(&after, card);
    if (card_suit(card) != trick_suit(trick)) {
        return findings_of(
            FINDING(MEANS_VOID, .seat = seat, .led = trick_suit(trick)),
            FINDING(after.signals[seat].first_discard == card ? MEANS_WEAK_SUIT : NO_FINDING,
                    .suit = card_suit(card)));
    }
    if (after.signals[seat].called && !before->signals[seat].called) {
        const bool echo = shown_trump_strength(before, seat_partner(seat));
        return ONLY(FINDING(echo ? MEANS_ECHO : MEANS_CALL));
    }
    if (trick->count == 1) {
        return ONLY(FINDING(card_rank(card) < TEN ? MEANS_SECOND_LOW : MEANS_SECOND_HIGH));
    }
    if (!card_beats(card, trick->best, before->trump)) {
        const bool ours = trick->winner == seat_partner(seat);
        return ONLY(FINDING(ours ? MEANS_LOWEST_HELD : MEANS_COULD_NOT_BEAT));
    }
    const Card below = card - 1;
    const bool denied = card_beats(below, trick->best, before->trump) && below != before->turn_up &&
                        cards_have(view_possible(before, seat), below);
    return findings_of(FINDING(trick->count == 2 ? MEANS_THIRD_HIGH : MEANS_FOURTH_CHEAPLY),
                       FINDING(denied ? MEANS_NOT_HELD : NO_FINDING, .seat = seat, .card = below));
}

Findings last_card_meaning(const View *view, Seat seat) {
    const PlayedCards history = view_history(view);
    int index = history.count - 1;
    while (index >= 0 && !cards_have(view->played_by[seat], history.cards[index])) {
        index--;
    }
    if (index < 0) {
        return (Findings){0};
    }
    View before = view_rewound(view);
    for (int i = 0; i < index; i++) {
        view_add(&before, history.cards[i]);
    }
    const Card card = history.cards[index];
    Findings meaning =
        ONLY(FINDING(before.trick.count ? SEAT_PLAYED : SEAT_LED, .seat = seat, .card = card));
    if (before.trick.count) {
        findings_append(&meaning, meaning_of_reply(&before, card));
    } else {
        ADD_FINDING(&meaning, meaning_of_lead(&before, card), .seat = seat, .suit = card_suit(card),
                    .total = 11 - (int)card_rank(card),
                    .count = cards_count(cards_above(before.dealt, card)));
    }
    return meaning;
}
