/* How one played card speaks for a holding. The layouts say whether it does, and these rules say
 * why, so that a card is never cited for something that a player could not read from it. */
#include "inference/inference.h"

static const double least_weight = 1.25;

static FindingId clue_in_lead(Holding holding, Seat player) {
    if (holding.seat == player) {
        return holding.least || !holding_is_length(holding) ? CLUE_LED : CLUE_LED_FROM_SHORTNESS;
    }
    return !holding_is_length(holding) ? CLUE_LEAD_DENIES_IT
           : holding.least             ? CLUE_LED_FROM_SHORTNESS
                                       : CLUE_LED_FROM_LENGTH;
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

static FindingId clue_in_following(const View *before, Card card, Holding holding) {
    const Trick *trick = &before->trick;
    const bool own = holding.seat == view_turn(before);
    if (holding_is_length(holding)) {
        /* The player is short, and so the others are long. */
        const bool of_shortness = own == (holding.least == 0);
        const bool tries = tries_to_win(trick, card, before->trump);
        return !of_shortness || !cards_below(before->unseen, card) ||
                       (!own && card_rank(card) < TEN)
                   ? NO_FINDING
               : !tries ? CLUE_NOTHING_LOWER
               : cards_beating(cards_below(before->unseen, card), trick->best, before->trump) &&
                       trick->count == 3
                   ? CLUE_WON_DEARLY
                   : NO_FINDING;
    }
    if (own && holding.least) {
        return trick->count == 1 && card_rank(card) >= TEN && cards_above(holding.among, card)
                   ? CLUE_SECOND_HAND_HIGH
               : trick->count > 1 && card_beats(card, trick->best, before->trump) &&
                       cards_above(holding.among, card)
                   ? CLUE_LOWEST_OF_EQUALS
                   : NO_FINDING;
    }
    return own || holding.least ? clue_of_denial(trick, card, holding.among, before->trump)
                                : NO_FINDING;
}

static FindingId kind_of_clue(const View *before, Card card, Holding holding) {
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
        const bool is_readable =
            holding_is_length(holding) || card_rank(cards_highest(holding.among)) >= TEN;
        const bool is_free =
            before->trick_count < EARLY_TRICKS && !before->rounds[suit] && is_readable;
        const bool master_withheld =
            cards_above(holding.among, card) &&
            !cards_above(before->unseen | before->hand, cards_lowest(holding.among)) &&
            (holding.seat == player) == (holding.least == 0) && before->rounds[suit];
        return is_free           ? clue_in_lead(holding, player)
               : master_withheld ? CLUE_MASTER_NOT_LED
                                 : NO_FINDING;
    }
    if (led == suit) {
        return clue_in_following(before, card, holding);
    }
    return suit == before->trump ? CLUE_RUFFED_WITH : CLUE_THREW;
}

Finding clue_in_card(const Reading *reading, Card card, Holding holding) {
    const View *view = &reading->view;
    if (cards_have(view->dealt, card) || reading_weight_of(reading, card, holding) < least_weight) {
        return FINDING(NO_FINDING);
    }
    const View before = view_before(view, card);
    return FINDING(kind_of_clue(&before, card, holding), .seat = view_turn(&before), .card = card,
                   .best = before.trick.best, .number = before.trick_count + 1);
}
