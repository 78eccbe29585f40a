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

Finding false_message(const View *view, Card card) {
    if (!view_has_partner(view) || view->trick_count >= EARLY_TRICKS ||
        cards_count(view->dealt) != HAND_SIZE) {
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
