#include "coach/misleading.h"

#include "book/book_helpers.h"

/* After these, partner does not take a first lead for the longest suit. */
enum { OPENING_TRICKS = 4 };

static FindingId false_honour(const View *view, Card card) {
    const Suit suit = card_suit(card);
    if (card_rank(card) == KING && !holds(view, suit, ACE) && !holds(view, suit, QUEEN)) {
        return MISLEADS_AS_KING;
    }
    return card_rank(card) == QUEEN && !holds(view, suit, JACK) && suit != view->trump
               ? MISLEADS_AS_QUEEN
               : NO_FINDING;
}

static Finding false_lead(const View *view, Card card) {
    const Suit suit = card_suit(card);
    const int count = cards_count(cards_in(view->dealt, suit));
    Finding message = FINDING(NO_FINDING, .card = card, .suit = suit, .count = count,
                              .principle = "lead-conventional-card");
    if (cards_in(view_played(view), suit) && (suit != view->trump || view->rounds[suit])) {
        return message;
    }
    if (suit == view->trump && count < STRONG_TRUMPS &&
        !shown_trump_strength(view, partner_of(view))) {
        message.id = MISLEADS_AS_TRUMPS;
        message.principle = "lead-trumps-from-five";
    } else if (suit != view->trump && count <= 2 && view->trick_count < OPENING_TRICKS &&
               !view->signals[view->seat].first_lead) {
        message.id = MISLEADS_AS_LENGTH;
        message.principle = count == 1 ? "avoid-singleton-lead" : "lead-long-suit";
    } else if (count > 2) {
        message.id = false_honour(view, card);
    }
    return message;
}

static bool is_read_by_partner(const View *view) {
    return view_has_conventions(view) && view->trick_count < EARLY_TRICKS &&
           cards_count(view->dealt) == HAND_SIZE;
}

Finding false_message(const View *view, Card card) {
    if (!is_read_by_partner(view)) {
        return FINDING(NO_FINDING);
    }
    if (view->trick.count == 0) {
        return false_lead(view, card);
    }
    const Card below =
        card_rank(card) >= JACK ? card_of(card_suit(card), card_rank(card) - 1) : NO_CARD;
    if (below != NO_CARD && card_suit(card) == trick_suit(&view->trick) &&
        cards_have(view->hand, below) && card_beats(below, view->trick.best, view->trump)) {
        return FINDING(MISLEADS_AS_DENIAL, .card = card, .other = below,
                       .principle = "lowest-of-sequence");
    }
    View after = *view;
    view_add(&after, card);
    const bool calls = after.signals[view->seat].called && !view->signals[view->seat].called &&
                       !view->rounds[view->trump % SUITS];
    return FINDING(
        calls && view->trump != NO_SUIT && trumps_dealt(view) < STRONG_TRUMPS ? MISLEADS_AS_CALL
                                                                              : NO_FINDING,
        .card = card, .other = cards_lowest(cards_above(view->signals[view->seat].needless, card)),
        .count = trumps_dealt(view), .principle = "call-for-trumps");
}

static Finding short_suit_opened(const View *view, Card usual, Card card) {
    const Suit suit = card_suit(card);
    const int count = cards_count(cards_in(view->dealt, suit));
    const bool misleads =
        suit != view->trump && card_suit(usual) != view->trump && count < 4 &&
        length(view, card_suit(usual)) >= 4 && !cards_in(view_played(view), suit) &&
        view->trick_count < OPENING_TRICKS && !view->signals[view->seat].first_lead;
    return FINDING(misleads ? MISLEADS_AS_LENGTH : NO_FINDING, .card = card, .suit = suit,
                   .count = count, .principle = "lead-long-suit");
}

Finding needless_message(const View *view, Card usual, Card card) {
    enum { HOPELESS = 3 };
    if (!is_read_by_partner(view)) {
        return FINDING(NO_FINDING);
    }
    if (view->trick.count == 0) {
        return short_suit_opened(view, usual, card);
    }
    const bool may_call = trumps_dealt(view) >= STRONG_TRUMPS && !view->rounds[view->trump];
    const bool tries_to_win = card_beats(card, view->trick.best, view->trump) &&
                              (view->trick.count > 1 || out_above(view, card) < HOPELESS ||
                               card_suit(card) != trick_suit(&view->trick));
    const bool needless = usual == cards_lowest(held(view, card_suit(card))) &&
                          !cards_have(view_equals(view, usual), card);
    return FINDING(needless && !tries_to_win && !may_call ? MISLEADS_AS_LOWEST : NO_FINDING,
                   .card = card, .other = usual, .suit = card_suit(card),
                   .principle = "play-true-cards");
}
