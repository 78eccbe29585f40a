/* Causes in a card of the side's own that falls after the right card, and is else in the way. */
#include "causes/contrast.h"

/* Without `card` the hand ruffs its suit. */
static void void_not_made(Contrast *contrast, Seat seat, Card card) {
    const Branch *right = &contrast->right;
    const Branch *wrong = &contrast->wrong;
    const Suit suit = card_suit(card);
    const Gain *payoff = ruff_by(&right->swing, seat, suit);
    const bool thrown = playout_fate(&right->line, card) == FATE_THROWN;
    const bool last = !cards_in(right->line.before[1].hands[seat], suit);
    const Card beats = playout_trick(&wrong->line, playout_when(&wrong->line, card))->best;
    const bool loser =
        playout_fate(&wrong->line, card) == FATE_BEATEN && cards_have(wrong->swing.won, beats);
    const bool more_ruffs = card_suit(trick_card_of(wrong->trick, seat)) != suit &&
                            ruffs_by(&right->line, seat, suit) > ruffs_by(&wrong->line, seat, suit);
    if (!payoff || payoff->trick == 0 || !(more_ruffs || (thrown && loser))) {
        return;
    }
    Finding facts = {.holder = seat,
                     .key = card,
                     .suit = suit,
                     .honour = beats,
                     .enemy = playout_holder(&wrong->line, beats)};
    Offer offer = OFFER(VOID_NOT_PREPARED, 3, last ? 6 : 3,
                        loser ? gain_about(&wrong->swing, card_bit(beats)) : NULL, payoff);
    if (thrown && seat != contrast->seat) {
        offer.cause = right->trick->best == right->card ? DISCARD_MISSED : NO_CAUSE;
        offer.point = last ? 8 : 5;
    } else if (thrown) {
        offer.cause = !last ? SUIT_NOT_SHORTENED : loser ? LOSER_KEPT : VOID_NOT_MADE;
        offer.flaw = offer.cause == LOSER_KEPT ? 8 : 6;
        offer.point = 8;
    }
    if (offer.cause == LOSER_KEPT && card_suit(wrong->card) == contrast->trump && !right->wins) {
        offer.cause = wrong->wins ? RUFF_GAINS_NOTHING : TRUMP_AND_LOSER_LOST;
        facts.best = wrong->trick->best;
        facts.winner = wrong->trick->winner;
    }
    offer_cause(contrast, offer, facts);
}

/* After the wrong card the hand has to win a trick with `card` that it does not want. */
static void left_in_the_way(Contrast *contrast, Seat seat, Card card) {
    const Branch *wrong = &contrast->wrong;
    const Branch *right = &contrast->right;
    const Suit suit = card_suit(card);
    const CardSet hand = right->line.before->hands[seat];
    const CardSet blocked = cards_below(right->swing.won & ~hand, card);
    const int number = playout_when(&wrong->line, card);
    const Trick *trick = playout_trick(&wrong->line, number);
    const Gain *next = gain_within(&wrong->swing, number + 1, number + 1);
    const bool own = seat == contrast->seat;
    Finding facts = {.holder = seat, .key = card, .suit = suit, .gain = cards_lowest(blocked)};
    facts.winner = playout_holder(&wrong->line, facts.gain);
    facts.cards = cards_in(
        playout_winners(&right->line, contrast->side) & ~hand & ~trick_cards(right->trick), suit);
    if (trick->winner != seat || suit == contrast->trump) {
        return;
    }
    if (blocked && playout_fate(&wrong->line, facts.gain) != FATE_RUFFED &&
        (contrast->leads || wrong->wins || !right->wins) &&
        exchange_mends(contrast, card, facts.gain)) {
        const bool spare = own && (right->trick->best != card || !contrast->leads);
        offer_cause(contrast,
                    OFFER(own ? SUIT_BLOCKED : PARTNER_NOT_UNBLOCKED, spare ? 9 : 4, 8,
                          gain_about(&wrong->swing, blocked), gain_about(&right->swing, blocked)),
                    facts);
    } else if (gain_is_endplay(next) && trick->seats[0] != seat && own && !contrast->leads) {
        offer_cause(contrast, OFFER(LEFT_TO_BE_THROWN_IN, 8, 7, next), facts);
    }
}

/* The right card spends a trump for nothing, so that the lead can later come through an opponent.
 * After the wrong one the hand is left to lead trumps itself. */
static void trump_too_many(Contrast *contrast) {
    const Branch *wrong = &contrast->wrong;
    const CardSet trumps = suit_cards(contrast->trump);
    const Card honour = cards_lowest(wrong->swing.won & trumps);
    const Gain *coup = GAIN_AMONG(&contrast->right.swing, GAIN_TRUMP_COUP, GAIN_RUFFS_BEHIND);
    if (contrast->leads || !cards_have(trumps, contrast->right.card) ||
        playout_fate(&wrong->line, wrong->card) != FATE_THROWN || !wrong->wins ||
        honour == NO_CARD || !coup || coup->trick == 0 || coup->clause.seat != contrast->seat) {
        return;
    }
    for (int number = 1; number <= playout_when(&wrong->line, honour); number++) {
        if (playout_trick(&wrong->line, number)->seats[0] == contrast->seat &&
            (wrong->line.before[number].hands[contrast->seat] & ~trumps) == 0) {
            offer_cause(
                contrast,
                OFFER(TRUMP_TOO_MANY, 9, 9, gain_about(&wrong->swing, card_bit(honour)), coup),
                (Finding){.gain = coup->clause.gain, .enemy = coup->clause.enemy});
            return;
        }
    }
}

void find_causes_in_cards_kept(Contrast *contrast) {
    contrast->doubt = 0;
    trump_too_many(contrast);
    FOR_EACH_SEAT (seat) {
        const Card card = trick_card_of(contrast->right.trick, seat);
        if (play_side(contrast->play, seat) == contrast->side && card != NO_CARD) {
            test_cards_of(contrast, seat);
            void_not_made(contrast, seat, card);
            if (card != trick_card_of(contrast->wrong.trick, seat)) {
                left_in_the_way(contrast, seat, card);
            }
        }
    }
}
