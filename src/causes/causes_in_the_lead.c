/* Causes in who has the lead after the first trick. */
#include "causes/contrast.h"

static void lead_lost(Contrast *contrast, Finding facts) {
    const Branch *wrong = &contrast->wrong;
    const Gain *stranded = GAIN_AMONG(&wrong->swing, GAIN_STRANDS);
    const Gain *use = gain_within(&wrong->swing, 1, end_of_run(&wrong->line, 0));
    const Gain *harm = use && (!stranded || use->weight + 1 >= stranded->weight) ? use : stranded;
    const Cause cause = contrast->leads && trick_is_ruffed(wrong->trick) ? LET_IN_BY_A_RUFF
                        : !contrast->right.wins                          ? WRONG_OPPONENT_LET_IN
                        : facts.winner == wrong->trick->seats[0]         ? LEAD_LEFT_WITH_THEM
                                                                         : OPPONENT_LET_IN;
    if (harm) {
        const bool only_they_could =
            cause == WRONG_OPPONENT_LET_IN && harm == use && harm->trick == 1;
        offer_cause(contrast,
                    OFFER(cause,
                          harm->weight >= 7   ? 8
                          : harm->weight >= 5 ? 7
                                              : 4,
                          only_they_could ? 4 : 2, harm),
                    facts);
    } else if (cause == LET_IN_BY_A_RUFF && gain_within(&wrong->swing, 1, HAND_SIZE)) {
        offer_cause(contrast, OFFER(cause, 4, 1, gain_within(&wrong->swing, 1, HAND_SIZE)), facts);
    }
}

static void chance_to_lead_through(Contrast *contrast, Finding facts) {
    const Gain *through =
        GAIN_AMONG(&contrast->right.swing, GAIN_FINESSE, GAIN_CAPTURES, GAIN_LEADS_TOWARDS);
    if (contrast->leads && facts.winner == contrast->partner && through && through->trick == 0 &&
        card_suit(contrast->wrong.card) != card_suit(contrast->right.card)) {
        facts.enemy = through->clause.enemy;
        facts.suit = through->clause.suit;
        offer_cause(contrast, OFFER(LEAD_GIVEN_TO_PARTNER, 9, 1, NULL, through), facts);
    }
}

static void lead_in_wrong_hand(Contrast *contrast, Finding facts) {
    const Gain *next = gain_within(&contrast->wrong.swing, 1, 1);
    const Gain *stranded = GAIN_AMONG(&contrast->wrong.swing, GAIN_STRANDS);
    const Gain *use = contrast->right.wins ? use_of_lead(&contrast->right.swing, 0) : NULL;
    if (gain_is_endplay(next)) {
        offer_cause(contrast, OFFER(LEFT_ON_LEAD, 8, 2, next), facts);
    } else if (contrast->right.wins && stranded && stranded->clause.enemy == facts.holder) {
        offer_cause(contrast, OFFER(WRONG_HAND_ON_LEAD, 8, 2, stranded), facts);
    } else if (use && use->weight >= 7 && use->trick == 1) {
        offer_cause(contrast,
                    OFFER(LEAD_FROM_WRONG_SIDE,
                          contrast->leads && facts.best == contrast->wrong.card ? 4 : 7, 2, NULL,
                          use),
                    facts);
    }
}

static void lead_well_placed(Contrast *contrast, Finding facts) {
    const Branch *right = &contrast->right;
    const Gain *use = right->wins ? use_of_lead(&right->swing, 0) : NULL;
    /* A lead through an opponent can come from only one side, whatever the test says. */
    contrast->doubt = use && use->trick == 1 && use->weight == 9 ? 0 : contrast->doubt;
    if (use && facts.holder == contrast->seat) {
        offer_cause(contrast,
                    OFFER(contrast->leads ? LEAD_NOT_KEPT : LEAD_NOT_TAKEN, 2,
                          (contrast->leads ? 1 : 4) + use->weight / 3, NULL, use),
                    facts);
    } else if (use) {
        const bool has_it = cards_have(trick_cards(&contrast->play->trick), facts.key);
        const Cause cause = has_it                          ? PARTNER_NOT_LEFT_IN
                            : trick_is_ruffed(right->trick) ? PARTNER_NOT_RUFFED_IN
                                                            : PARTNER_NOT_PUT_IN;
        /* An opponent who plays first may make partner use a higher card. */
        const Event entry = {.best = card_bit(facts.key), .within = 1};
        facts.also = cause == PARTNER_NOT_PUT_IN && can_bring_about(&contrast->right.certainty,
                                                                    contrast->side, entry) == CAN
                         ? GETS_IN_WITH
                         : GETS_IN;
        offer_cause(contrast, OFFER(cause, 2, 5 + use->weight / 3, NULL, use), facts);
    }
}

void find_causes_in_the_lead(Contrast *contrast) {
    const Trick *wrong = contrast->wrong.trick;
    const Trick *right = contrast->right.trick;
    const Finding facts = {
        .winner = wrong->winner, .best = wrong->best, .holder = right->winner, .key = right->best};
    contrast->doubt = 0;
    chance_to_lead_through(contrast, facts);
    const Gain *next = gain_within(&contrast->right.swing, 1, 1);
    if (!contrast->right.wins && gain_is_endplay(next) &&
        (contrast->leads || wrong->winner != right->winner)) {
        offer_cause(contrast,
                    OFFER(contrast->leads ? THROW_IN_MISSED : DUCK_MISSED, 3, 9, NULL, next),
                    facts);
    }
    if (wrong->winner != right->winner) {
        test_the_lead(contrast);
        (contrast->wrong.wins ? lead_in_wrong_hand : lead_lost)(contrast, facts);
        lead_well_placed(contrast, facts);
    } else if (contrast->leads && !contrast->wrong.wins && trick_is_ruffed(wrong) &&
               wrong->best < right->best) {
        lead_lost(contrast, facts);
    }
}
