/* How one played card speaks for a holding. The layouts say whether it does, and these rules say
 * why, so that a card is never cited for something that a player could not read from it. */
#include "inference/inference.h"

static const double least_weight = 1.25;

static FindingId clue_in_lead(Holding holding, Seat player) {
    if (holding.seat == player) {
        return holding.least || !holding_is_length(holding) ? CLUE_LED : CLUE_LED_FROM_SHORTNESS;
    }
    return !holding_is_length(holding) ? (holding.least ? CLUE_LEAD_DENIES_IT : CLUE_LED)
           : holding.least             ? CLUE_LED_FROM_SHORTNESS
                                       : CLUE_LED_FROM_LENGTH;
}

static FindingId clue_of_leader(const View *before, Card card, Holding holding) {
    const Seat player = view_turn(before);
    const Suit suit = card_suit(card);
    const bool own = holding.seat == player;
    const Card opened = before->signals[player].first_lead;
    const Rank least_named = card_rank(card) < TEN && own == (holding.least == 0) ? KING : TEN;
    const bool is_readable =
        before->trick_count < EARLY_TRICKS &&
        (holding_is_length(holding) || card_rank(cards_highest(holding.among)) >= least_named);
    if (!before->rounds[suit]) {
        /* From ace and king, the king is led. */
        const bool shows_no_king =
            own && holding.least && holding.among == card_bit(card - 1) && card_rank(card) == ACE;
        return is_readable && !shows_no_king ? clue_in_lead(holding, player) : NO_FINDING;
    }
    if (cards_count(cards_above(before->unseen | before->hand, card)) > 1 &&
        cards_above(holding.among, card) &&
        !cards_above(before->unseen | before->hand, cards_lowest(holding.among)) &&
        own == (holding.least == 0)) {
        return CLUE_MASTER_NOT_LED;
    }
    return is_readable && own && holding.least && opened != NO_CARD && card_suit(opened) == suit &&
                   card_rank(opened) >= TEN
               ? CLUE_WENT_ON
               : NO_FINDING;
}

/* Second hand's low card may be higher than the lead by chance, but an honour covers it on purpose.
 */
static bool tries_to_win(const Trick *trick, Card card, Suit trump) {
    return card_beats(card, trick->best, trump) && (trick->count > 1 || card_rank(card) >= TEN);
}

/* For a card that shows its player to be without `denied`. */
static FindingId clue_of_denial(const Trick *trick, Card card, CardSet denied, Suit trump) {
    const bool beats = card_beats(card, trick->best, trump);
    const bool partner_was_winning =
        trick->count > 1 && trick->winner == trick->seats[trick->count - 2];
    if (cards_below(denied, card) && !cards_above(denied, card)) {
        return !tries_to_win(trick, card, trump)           ? CLUE_NOTHING_LOWER
               : cards_beating(denied, trick->best, trump) ? CLUE_WON_DEARLY
                                                           : NO_FINDING;
    }
    if (!cards_beating(denied, trick->best, trump)) {
        return NO_FINDING;
    }
    return trick->count == 1
               ? (beats || card_rank(trick->best) < JACK ? CLUE_SECOND_HAND_LOW : CLUE_DID_NOT_BEAT)
           : trick->count == 2 && beats     ? CLUE_THIRD_HAND_BEST
           : !beats && !partner_was_winning ? CLUE_DID_NOT_BEAT
                                            : NO_FINDING;
}

/* Nothing that was then unplayed is known to have lain elsewhere between `card` and the holding. */
static bool touches(const View *view, const View *before, Card card, Holding holding) {
    const CardSet elsewhere = (before->unseen | before->hand | trick_cards(&before->trick)) &
                              ~view->unseen & ~view->played_by[holding.seat];
    const Card next = cards_lowest(cards_above(holding.among, card));
    return next != NO_CARD && !cards_below(cards_above(elsewhere, card), next);
}

static FindingId clue_of_length(const View *before, Card card, Holding holding) {
    const Trick *trick = &before->trick;
    const bool own = holding.seat == view_turn(before);
    /* The player is short, and so the others are long. */
    const bool of_shortness = own == (holding.least == 0);
    const bool tries = tries_to_win(trick, card, before->trump);
    return !of_shortness || !cards_below(before->unseen, card) || (!own && card_rank(card) < TEN)
               ? NO_FINDING
           : !tries ? CLUE_NOTHING_LOWER
           : cards_beating(cards_below(before->unseen, card), trick->best, before->trump) &&
                   trick->count == 3
               ? CLUE_WON_DEARLY
               : NO_FINDING;
}

static FindingId clue_in_following(const View *view, const View *before, Card card,
                                   Holding holding) {
    const Trick *trick = &before->trick;
    const bool own = holding.seat == view_turn(before);
    if (holding_is_length(holding)) {
        return clue_of_length(before, card, holding);
    }
    if (own && holding.least) {
        return !touches(view, before, card, holding) ? NO_FINDING
               : trick->count == 1 ? (card_rank(card) >= TEN ? CLUE_SECOND_HAND_HIGH : NO_FINDING)
               : card_beats(card, trick->best, before->trump) ? CLUE_LOWEST_OF_EQUALS
                                                              : NO_FINDING;
    }
    const bool is_next_below =
        holding.among == card_bit(cards_highest(cards_below(before->unseen | before->hand, card)));
    /* Second hand's honour may be a cover, or split from touching cards, with lower ones beside it.
     */
    if (trick->count == 1 && tries_to_win(trick, card, before->trump) &&
        cards_below(holding.among, card) && !is_next_below) {
        return NO_FINDING;
    }
    const FindingId denial = own || holding.least
                                 ? clue_of_denial(trick, card, holding.among, before->trump)
                                 : NO_FINDING;
    const bool of_master =
        !cards_above(before->unseen | before->hand, cards_highest(holding.among));
    return denial == CLUE_SECOND_HAND_LOW && !(of_master && before->rounds[card_suit(card)])
               ? NO_FINDING
               : denial;
}

static FindingId kind_of_clue(const View *view, const View *before, Card card, Holding holding) {
    const Seat player = view_turn(before);
    const Suit suit = holding_suit(holding);
    const Suit led = trick_suit(&before->trick);
    View after = *before;
    view_add(&after, card);
    if (card_suit(card) != suit) {
        const bool of_strength = (holding.seat == player) == (holding.least > 0);
        const bool calls = after.signals[player].called && !before->signals[player].called;
        const bool discards = led != NO_SUIT && card_suit(card) != led &&
                              before->trick.winner != seat_partner(player);
        return suit != before->trump      ? NO_FINDING
               : calls && of_strength     ? CLUE_HIGH_THEN_LOW
               : discards && !of_strength ? CLUE_DID_NOT_RUFF
                                          : NO_FINDING;
    }
    if (led == NO_SUIT) {
        return clue_of_leader(before, card, holding);
    }
    if (led == suit) {
        return clue_in_following(view, before, card, holding);
    }
    if (suit != before->trump) {
        return !holding_is_length(holding) && (holding.seat == player) == (holding.least == 0)
                   ? CLUE_THREW
                   : NO_FINDING;
    }
    /* In front of a hand that may overtrump, a ruff can be high on purpose. */
    const Seat next = seat_after(player, 1);
    const bool is_safe = before->trick.count == SEATS - 1 || !cards_in(view->voids[next], led);
    return is_safe && (holding_is_length(holding) || !cards_above(holding.among, card))
               ? CLUE_RUFFED_WITH
               : NO_FINDING;
}

Finding clue_in_card(const Reading *reading, Card card, Holding holding) {
    const View *view = &reading->view;
    if (cards_have(view->dealt, card) || reading_weight_of(reading, card, holding) < least_weight) {
        return FINDING(NO_FINDING);
    }
    const View before = view_before(view, card);
    return FINDING(kind_of_clue(view, &before, card, holding), .seat = view_turn(&before),
                   .card = card, .best = before.trick.best,
                   .number = view_trick_number(view, card));
}
