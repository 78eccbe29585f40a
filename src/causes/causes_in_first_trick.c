/* What goes wrong in the first trick itself. */
#include "causes/contrast.h"
#include <glib.h>

static bool is_master(const Contrast *contrast, Card card) {
    return !cards_above(side_cards(contrast->wrong.line.before, !contrast->side), card);
}

/* After the wrong card `seat` discards, and later ruffs that suit. */
static bool discard_is_used(const Contrast *contrast, Seat seat) {
    const Branch *wrong = &contrast->wrong;
    const Card card = trick_card_of(wrong->trick, seat);
    return playout_fate(&wrong->line, card) == FATE_THROWN &&
           ruffs_by(&wrong->line, seat, card_suit(card)) > 0;
}

/* Where no trick can be spared, it is enough that the lead can be beaten in its own suit. */
static void loser_led(Contrast *contrast) {
    const Play *play = contrast->play;
    const Suit suit = card_suit(contrast->wrong.card);
    const CardSet theirs = side_cards(play, !contrast->side);
    const Card top = cards_highest(cards_in(play_live_cards(play), suit));
    bool ruffable = false;
    FOR_EACH_SEAT (seat) {
        const CardSet partners = play->hands[seat] & contrast->partners_cards;
        ruffable = ruffable || (!cards_in(partners, suit) && cards_in(partners, contrast->trump));
    }
    if (contrast->needs_every_trick && cards_have(theirs, top) && !ruffable) {
        const Card best = contrast->wrong.trick->best;
        const Card honour = card_suit(best) == suit ? best : top;
        offer_cause(
            contrast, OFFER(TRICK_NOT_AFFORDED, 12, 2),
            (Finding){.honour = honour, .enemy = playout_holder(&contrast->wrong.line, honour)});
    }
}

/* An opponent who is still to play takes the trick with a trump. */
static void ruffed_at_once(Contrast *contrast, const Gain *harm) {
    const Finding *clause = &harm->clause;
    const Play *before = contrast->wrong.line.before;
    /* Where both partners follow suit, it is the higher card that loses the trick. */
    const CardSet ours = trick_cards(contrast->wrong.trick) & side_cards(before, contrast->side);
    const Card higher = cards_highest(cards_above(ours, clause->honour));
    const Card honour =
        clause->id == GAIN_RUFFS_WINNER && higher != NO_CARD ? higher : clause->honour;
    const Finding facts = {.enemy = clause->seat,
                           .honour = honour,
                           .holder = honour == clause->honour
                                         ? clause->enemy
                                         : playout_holder(&contrast->wrong.line, honour),
                           .best = clause->best,
                           .suit = clause->led};
    const bool own = honour == contrast->wrong.card;
    Offer offer = OFFER(NO_CAUSE, 9, 1, harm);
    if (clause->id == GAIN_OVERTRUMPS) {
        const bool shut_out = contrast->right.trick->best == contrast->right.card &&
                              contrast->right.card > clause->best;
        offer.cause = !own ? PARTNER_OVERTRUMPED : shut_out ? RUFFED_TOO_LOW : OVERTRUMPED;
        offer.point = offer.cause == RUFFED_TOO_LOW ? 8 : 1;
        offer.flaw = own && !contrast->right.wins ? 5 : 9;
    } else if (clause->id == GAIN_RUFFS_WINNER && is_master(contrast, clause->honour)) {
        offer.cause = own ? WINNER_RUFFED : PARTNERS_WINNER_RUFFED;
    } else if (contrast->leads && cards_have(contrast->wrong.swing.won, clause->best)) {
        const bool both = contrast->play->seating == &two_partnerships &&
                          !cards_in(side_cards(before, !contrast->side), clause->led) &&
                          discard_is_used(contrast, seat_partner(clause->seat)) &&
                          !GAIN_AMONG(&contrast->right.swing, GAIN_DRAWS);
        offer.cause = both ? RUFF_AND_DISCARD_GIVEN : RUFF_GIVEN;
        offer.flaw = 8;
    }
    offer_cause(contrast, offer, facts);
}

/* After the right card, another hand opens the suit. */
static void suit_left_to_others(Contrast *contrast, const Gain *harm, Suit suit) {
    const Branch *right = &contrast->right;
    int number = 0;
    while (number < right->line.count && trick_suit(playout_trick(&right->line, number)) != suit) {
        number++;
    }
    const Card gain = cards_highest(cards_in(right->swing.won, suit));
    const Gain *payoff = gain_about(&right->swing, card_bit(gain));
    if (number == 0 || number == right->line.count || !payoff || payoff->weight > 5) {
        return;
    }
    const Seat leader = playout_trick(&right->line, number)->seats[0];
    if (play_side(contrast->play, leader) != contrast->side &&
        playout_fate(&right->line, gain) == FATE_WINS) {
        offer_cause(contrast, OFFER(SUIT_NOT_LEFT_TO_THEM, 0, 3, harm, payoff),
                    (Finding){.holder = leader, .gain = gain, .suit = suit});
    }
}

/* The wrong lead loses to a card that wins nothing after the right one. */
static Offer lost_at_once(const Contrast *contrast, Finding *facts) {
    const Branch *wrong = &contrast->wrong;
    const Play *after = wrong->line.before + 1;
    const CardSet over = cards_above(after->hands[contrast->seat], facts->honour);
    const bool partner_could =
        cards_above(contrast->partners_cards & play_live_cards(after), facts->honour);
    const Card fallen =
        cards_highest(trick_cards(wrong->trick) & wrong->swing.lost & suit_cards(facts->suit));

    if (over) {
        facts->key = cards_highest(over);
        const bool matters =
            (over & contrast->making) ||
            cards_in(wrong->swing.lost & contrast->play->hands[contrast->seat], facts->suit);
        const bool same_loss = trick_suit(contrast->right.trick) == facts->suit &&
                               contrast->right.trick->winner == facts->enemy &&
                               !(over & card_bit(contrast->right.card));
        return OFFER(LED_AWAY_FROM_WINNER, partner_could || !matters || same_loss ? 4 : 8, 2);
    }
    if (fallen == wrong->card ||
        (fallen != NO_CARD &&
         trick_place_of(wrong->trick, fallen) < trick_place_of(wrong->trick, facts->honour))) {
        facts->key = fallen;
        facts->holder = playout_holder(&wrong->line, fallen);
        return OFFER(fallen == wrong->card ? HONOUR_LED_INTO_HIGHER : PARTNERS_HONOUR_TRAPPED, 8,
                     2);
    }
    if (partner_could) {
        return OFFER(CHEAP_TRICK_GIVEN, 4, 2);
    }
    if (contrast->needs_every_trick) {
        return OFFER(TRICK_NOT_AFFORDED, 8, 2);
    }
    const Gain *thrown = GAIN_AMONG(&contrast->right.swing, GAIN_THROWS_LOSER);
    if (thrown && thrown->clause.suit == facts->suit) {
        facts->holder = thrown->clause.seat;
        return OFFER(LOSER_LED, 8, 2);
    }
    return OFFER(CHEAP_TRICK_GIVEN, 5, 2);
}

/* The wrong lead costs one of the side's high cards, and so sets up a card that wins later. */
static Offer set_up_for_them(const Contrast *contrast, Finding *facts) {
    const Branch *wrong = &contrast->wrong;
    const CardSet ours = side_cards(wrong->line.before, contrast->side);
    const CardSet gains = cards_in(wrong->swing.lost, facts->suit);
    facts->key = cards_highest(cards_above(trick_cards(wrong->trick) & ours, facts->honour));
    const Playout *right = &contrast->right.line;
    const bool lost_anyway = facts->key != NO_CARD && !wrong->wins &&
                             playout_fate(right, facts->key) != FATE_WINS &&
                             playout_fate(right, facts->key) != FATE_RUFFS &&
                             playout_fate(right, facts->honour) != FATE_BEATEN;
    const CardSet above = cards_above(play_live_cards(wrong->line.before + 1), facts->honour);
    const bool still_topped = cards_count(above) > 1;
    facts->also = above ? ALSO_HELPS_TO_SET_UP : ALSO_SETS_UP;
    const bool captured = !lost_anyway && !still_topped &&
                          (gains || playout_fate(right, facts->honour) == FATE_BEATEN);
    facts->holder = playout_holder(&wrong->line, facts->key);
    if (facts->key == wrong->card && wrong->wins) {
        const bool was_over = cards_have(contrast->right.swing.lost, facts->honour);
        return OFFER(CASHED_TOO_SOON, captured ? 8 : was_over && !still_topped ? 6 : 4, 2);
    }
    if (facts->key != NO_CARD) {
        return OFFER(facts->key == wrong->card ? HONOUR_GIVEN_UP : PARTNERS_HONOUR_FORCED,
                     captured ? 7 : 3, 2);
    }
    facts->key = cards_highest(wrong->line.before[1].hands[contrast->seat] & gains);
    const bool bared =
        facts->key > wrong->card &&
        cards_count(cards_in(wrong->line.before[1].hands[contrast->seat], facts->suit)) == 1;
    return bared && !wrong->wins ? OFFER(GUARD_LED_AWAY, 7, 2) : OFFER(THEIR_SUIT_SET_UP, 3, 1);
}

static bool partner_could_beat(const Contrast *contrast, Card card) {
    return cards_above(contrast->partners_cards, card);
}

/* The wrong card opens a suit, and a trick in that suit changes sides. */
static void suit_opened(Contrast *contrast) {
    const Branch *wrong = &contrast->wrong;
    const Suit suit = card_suit(wrong->card);
    const bool at_once = cards_have(wrong->swing.won, wrong->trick->best);
    const Card theirs =
        at_once ? wrong->trick->best : cards_highest(cards_in(wrong->swing.won, suit));
    if (theirs == NO_CARD || trick_is_ruffed(wrong->trick) ||
        playout_fate(&wrong->line, theirs) > FATE_RUFFS) {
        return;
    }
    Finding facts = {.enemy = playout_holder(&wrong->line, theirs),
                     .honour = theirs,
                     .best = wrong->trick->best,
                     .suit = suit};
    Offer offer = (at_once ? lost_at_once : set_up_for_them)(contrast, &facts);
    if (offer.cause != TRICK_NOT_AFFORDED &&
        (wins_anyway(contrast, theirs) || (at_once && partner_could_beat(contrast, theirs)))) {
        offer.flaw = MIN(offer.flaw, 4);
    }
    offer.harm =
        at_once ? gain_within(&wrong->swing, 0, 0) : gain_about(&wrong->swing, card_bit(theirs));
    offer.payoff =
        gain_about(&contrast->right.swing, cards_in(wrong->swing.lost, suit) | card_bit(theirs));
    offer_cause(contrast, offer, facts);
    suit_left_to_others(contrast, offer.harm, suit);
}

/* The right card takes the trick, and the wrong one leaves it to the other side. */
static void trick_conceded(Contrast *contrast) {
    const Branch *wrong = &contrast->wrong;
    const Branch *right = &contrast->right;
    const CardSet own = cards_in(contrast->play->hands[contrast->seat], card_suit(right->card));
    const bool cheap = cards_have(wrong->swing.won, wrong->trick->best);
    const bool extra = right->swing.won & own;
    const bool ruffs = trick_is_ruffed(right->trick);
    const Gain *harm = gain_about(&wrong->swing, own);
    Finding facts = {.winner = wrong->trick->winner,
                     .best = wrong->trick->best,
                     .suit = trick_suit(right->trick)};
    const Play *after = right->line.before + 1;
    facts.gain = cards_highest(cards_below(side_cards(after, contrast->side), facts.best));
    const bool sets_up = cards_in(right->swing.won, facts.suit) &&
                         cards_have(playout_winners(&right->line, contrast->side), facts.gain) &&
                         !cards_above(side_cards(after, !contrast->side), facts.gain);
    Offer offer =
        OFFER(NO_CAUSE, 8, 7, gain_within(&wrong->swing, 0, 0), gain_within(&right->swing, 0, 0));
    if (ruffs && card_suit(wrong->card) == contrast->trump) {
        offer.cause =
            trick_place_of(wrong->trick, facts.best) < trick_place_of(wrong->trick, wrong->card)
                ? UNDERTRUMPED
                : RUFFED_TOO_LOW;
        facts.enemy = facts.winner;
    } else if (cheap && !ruffs && sets_up && cards_have(trick_cards(right->trick), facts.best)) {
        offer.cause = HONOUR_NOT_CAPTURED;
    } else if (extra && harm && harm->trick > 0 && harm->weight >= 4 &&
               cards_have(own, harm->clause.honour)) {
        offer.cause = ruffs ? RUFF_NOT_TAKEN : WINNER_NOT_TAKEN;
        offer.harm = harm;
    } else if (cheap) {
        offer = OFFER(ruffs && card_suit(facts.best) != contrast->trump ? CHEAP_RUFF_NOT_TAKEN
                                                                        : TRICK_CONCEDED,
                      extra ? 7 : 6, extra ? 6 : 4, offer.harm, offer.payoff);
    } else {
        offer = OFFER(TRICK_NOT_TAKEN, 2, 3);
    }
    offer_cause(contrast, offer, facts);
}

static void partners_winner_taken(Contrast *contrast) {
    const Trick *right = contrast->right.trick;
    if (right->winner == contrast->partner && contrast->wrong.trick->best == contrast->wrong.card &&
        cards_have(trick_cards(&contrast->play->trick) & contrast->right.swing.won, right->best)) {
        offer_cause(
            contrast,
            OFFER(PARTNERS_WINNER_TAKEN, 7, 4, gain_within(&contrast->wrong.swing, 1, HAND_SIZE)),
            (Finding){.best = right->best});
    }
}

void find_causes_in_first_trick(Contrast *contrast) {
    const Branch *wrong = &contrast->wrong;
    contrast->doubt = 0;
    FOR_EACH_GAIN(harm, &wrong->swing) {
        if (harm->trick == 0 && gain_is_ruff(&wrong->swing, harm, wrong->trick->winner, NO_SUIT) &&
            trick_place_of(wrong->trick, wrong->trick->best) > contrast->play->trick.count) {
            ruffed_at_once(contrast, harm);
        }
    }
    if (contrast->leads) {
        suit_opened(contrast);
        loser_led(contrast);
    } else if (contrast->right.trick->best == contrast->right.card && !wrong->wins) {
        trick_conceded(contrast);
    } else {
        partners_winner_taken(contrast);
    }
}
