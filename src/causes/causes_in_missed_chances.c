/* What the right card gains in the first trick itself. */
#include "causes/contrast.h"

/* The causes that a gain gives when it follows at once from a lead. */
static const struct {
    FindingId gain;
    Cause cause;
} chances[] = {
    {GAIN_FINESSE, FINESSE_MISSED},
    {GAIN_CAPTURES, HONOUR_NOT_TRAPPED},
    {GAIN_LEADS_TOWARDS, NOT_LED_TOWARDS},
    {GAIN_RUFFING_FINESSE, RUFFING_FINESSE_MISSED},
    {GAIN_RUFFS_BEHIND, PROMOTION_MISSED},
    {GAIN_TRUMP_COUP, TRUMP_COUP_MISSED},
    {GAIN_OVERTRUMPS, OVERTRUMP_MISSED},
    {GAIN_GIVEN_RUFF, RUFF_MISSED},
    {GAIN_RUFFS_WINNER, WINNER_NOT_RUFFED_OUT},
    {GAIN_SQUEEZES, SQUEEZE_MISSED},
    {GAIN_SQUEEZES_IN_THREE, SQUEEZE_MISSED},
    {GAIN_DRAWS, DROP_MISSED},
    {GAIN_DROPS, DROP_MISSED},
    {GAIN_CASHES, WINNER_NOT_CASHED},
    {GAIN_MAKES, PARTNERS_WINNER_NOT_REACHED},
};

/* Second hand puts `honour` on the right card, which would else have won. */
static bool is_covered(const Contrast *contrast, Card honour) {
    const Trick *trick = contrast->right.trick;
    const CardSet theirs = side_cards(contrast->play, !contrast->side);
    const CardSet second = contrast->play->hands[trick->seats[1]];
    return trick->cards[1] == honour && cards_below(second, trick->cards[0]) &&
           cards_above(theirs, trick->cards[0]) == cards_above(second, trick->cards[0]);
}

/* The partner who plays after `honour`, with a higher card. */
static Seat hand_over(const Contrast *contrast, Card honour) {
    return playout_holder(&contrast->right.line,
                          cards_lowest(cards_above(contrast->partners_cards, honour)));
}

static void gain_from_lead(Contrast *contrast, const Gain *payoff, Cause cause) {
    Finding facts = payoff->clause;
    facts.holder = cause == FINESSE_MISSED ? hand_over(contrast, facts.honour) : facts.seat;
    const Gain *harm = gain_about(&contrast->wrong.swing, gain_cards(payoff));
    Offer offer = OFFER(cause, 3, 9, harm, payoff);
    if (cause == WINNER_NOT_RUFFED_OUT) {
        offer = is_covered(contrast, facts.honour)
                    ? OFFER(RUFFING_FINESSE_MISSED, 3, 9, harm, payoff)
                    : OFFER(cause, 3, 7, harm, payoff);
    } else if (cause == DROP_MISSED) {
        const bool bare =
            cards_count(cards_in(contrast->play->hands[facts.enemy], facts.suit)) == 1;
        facts.gain = cards_highest(cards_below(contrast->right.swing.won, facts.honour));
        const bool set_up =
            facts.gain != NO_CARD &&
            !cards_above(side_cards(contrast->right.line.before + 1, !contrast->side), facts.gain);
        offer.cause = !bare || payoff->weight < 6 ? NO_CAUSE
                      : set_up                    ? DROP_AND_GAIN_MISSED
                                                  : cause;
        facts.cards = cards_above(trick_cards(contrast->right.trick) &
                                      side_cards(contrast->play, !contrast->side),
                                  facts.gain);
        offer.cause = offer.cause == DROP_AND_GAIN_MISSED && cards_count(facts.cards) > 1
                          ? DOUBLE_DROP_MISSED
                          : offer.cause;
        offer.point = 8;
    } else if (cause == WINNER_NOT_CASHED || cause == PARTNERS_WINNER_NOT_REACHED) {
        const bool lost_later =
            harm && harm->weight >= 4 && (gain_cards(harm) & card_bit(facts.gain));
        offer = OFFER(lost_later ? cause : NO_CAUSE, 4, 6, harm, payoff);
        const Playout *line = &contrast->right.line;
        const Card thrown = trick_card_of(contrast->right.trick, contrast->partner);
        if (thrown != NO_CARD && playout_fate(line, thrown) == FATE_THROWN &&
            ruffs_by(line, contrast->partner, card_suit(thrown))) {
            offer.cause = DISCARD_MISSED;
            facts =
                (Finding){.holder = contrast->partner, .key = thrown, .suit = card_suit(thrown)};
        }
    }
    offer_cause(contrast, offer, facts);
}

/* Partner ruffs the right card, and then either leads for a ruff in turn or has set the suit up. */
static void after_partners_ruff(Contrast *contrast) {
    const Branch *right = &contrast->right;
    const Suit suit = card_suit(right->card);
    const Trick *back = playout_trick(&right->line, 1);
    const CardSet trumps = cards_in(right->swing.won, contrast->trump);
    Finding facts = {.gain = right->trick->best, .led = suit, .second = trick_suit(back)};
    if (trick_is_ruffed(back) && back->winner == contrast->seat && trumps) {
        offer_cause(contrast,
                    OFFER(CROSS_RUFF_MISSED, 3, 10, NULL, gain_about(&right->swing, trumps)),
                    facts);
    }
    facts.gain =
        cards_highest(cards_in(right->swing.won & contrast->play->hands[contrast->seat], suit));
    if (facts.gain != NO_CARD && !trumps &&
        cards_above(side_cards(contrast->play, !contrast->side), facts.gain)) {
        offer_cause(contrast,
                    OFFER(LONG_SUIT_NOT_RUFFED_GOOD, 3, 9, NULL,
                          gain_about(&right->swing, card_bit(facts.gain))),
                    facts);
    }
}

void find_causes_in_missed_chances(Contrast *contrast) {
    const Branch *right = &contrast->right;
    /* A ruff is no reason for the right card if partner ruffs the wrong one too. */
    const Trick *wrong = contrast->wrong.trick;
    const bool ruffs_both = wrong->winner == contrast->partner && trick_is_ruffed(wrong) &&
                            right->trick->winner == contrast->partner &&
                            trick_is_ruffed(right->trick) &&
                            trick_suit(wrong) != trick_suit(right->trick);
    contrast->doubt = ruffs_both ? 6 : 0;
    FOR_EACH_GAIN(payoff, &right->swing) {
        const FindingId id = payoff->trick == 0 ? payoff->clause.id : NO_FINDING;
        if (!contrast->leads && id == GAIN_FINESSE && payoff->clause.gain == right->card &&
            contrast->wrong.card > right->card) {
            offer_cause(contrast, OFFER(FINESSE_REFUSED, 3, 9, NULL, payoff), payoff->clause);
        }
        for (size_t i = 0; contrast->leads && i < sizeof chances / sizeof *chances; i++) {
            if (chances[i].gain == id) {
                gain_from_lead(contrast, payoff, chances[i].cause);
            }
        }
    }
    if (contrast->leads && right->trick->winner == contrast->partner &&
        trick_is_ruffed(right->trick)) {
        after_partners_ruff(contrast);
    }
}
