#include "causes/contrast.h"

#include <glib.h>

static const Gain *gain_like(const Swing *swing, const Gain *other) {
    const Gain *gain = other ? gain_about(swing, gain_cards(other)) : NULL;
    return gain ? gain : swing->gains;
}

/* The card wins after the right card in this line, but the other side could stop it. */
static bool is_accident(const Contrast *contrast, Card gain) {
    return cards_have(contrast->right.swing.won & ~contrast->right.swing.sure, gain);
}

/* The words of these, or the way that they are found, take the sides to play in turn. */
static bool needs_partners_opposite(Cause cause) {
    return cause == RUFF_AND_DISCARD_GIVEN || cause == LOW_RUFF_NOT_STOPPED ||
           cause == PARTNERS_UPPERCUT_MISSED || cause == OVERTRUMP_NOT_FORCED ||
           cause == FORCE_FREES_RUFFS || cause == BOTH_TRUMPS_DRAWN ||
           cause == LEAD_GIVEN_TO_PARTNER;
}

void offer_cause(Contrast *contrast, Offer offer, Finding facts) {
    if (!seating_alternates(contrast->play->seating) && needs_partners_opposite(offer.cause)) {
        return;
    }
    facts.cause = offer.cause;
    facts.card = contrast->wrong.card;
    facts.other = contrast->right.card;
    facts.seat = contrast->seat;
    facts.partner = contrast->partner;
    facts.trump = contrast->trump;
    offer.facts = facts;
    offer.flaw = MAX(offer.flaw - contrast->doubt, 0);
    offer.point =
        MAX(offer.point - contrast->doubt - (is_accident(contrast, facts.gain) ? 4 : 0), 0);
    offer.harm = offer.harm ? offer.harm : gain_like(&contrast->wrong.swing, offer.payoff);
    offer.payoff = offer.payoff ? offer.payoff : gain_like(&contrast->right.swing, offer.harm);
    if (offer.cause != NO_CAUSE && contrast->count < MOST_OFFERS) {
        contrast->offers[contrast->count++] = offer;
    }
}

bool wins_anyway(Contrast *contrast, Card card) {
    const Playout *line = &contrast->right.line;
    return cards_have(playout_winners(line, !contrast->side), card) ||
           can_bring_about(&contrast->right.certainty, !contrast->side,
                           (Event){.best = card_bit(card)}) == CAN;
}

CardSet gain_cards(const Gain *gain) {
    return WHOLE_PACK &
           (card_bit(gain->clause.gain) | card_bit(gain->clause.honour) | gain->clause.cards);
}

const Gain *gain_among(const Swing *swing, const FindingId *ids) {
    FOR_EACH_GAIN(gain, swing) {
        for (const FindingId *id = ids; *id != NO_FINDING; id++) {
            if (gain->clause.id == *id) {
                return gain;
            }
        }
    }
    return NULL;
}

const Gain *gain_within(const Swing *swing, int first, int last) {
    FOR_EACH_GAIN(gain, swing) {
        if (gain->trick >= first && gain->trick <= last) {
            return gain;
        }
    }
    return NULL;
}

const Gain *gain_about(const Swing *swing, CardSet cards) {
    FOR_EACH_GAIN(gain, swing) {
        if (cards & gain_cards(gain)) {
            return gain;
        }
    }
    return NULL;
}

bool gain_is_endplay(const Gain *gain) {
    return gain && gain->clause.id >= GAIN_LEAD_AWAY &&
           gain->clause.id <= GAIN_RUFF_AND_DISCARD_OR_WORSE;
}

bool gain_is_ruff(const Swing *swing, const Gain *gain, Seat seat, Suit suit) {
    const Trick *trick = playout_trick(swing->line, gain->trick);
    return trick_is_ruffed(trick) && trick->winner == seat && gain->clause.gain == trick->best &&
           (suit == NO_SUIT || trick_suit(trick) == suit);
}

int ruffs_by(const Playout *line, Seat seat, Suit suit) {
    int count = 0;
    for (int number = 1; number < line->count; number++) {
        const Trick *trick = playout_trick(line, number);
        count += trick->winner == seat && trick_is_ruffed(trick) &&
                 (suit == NO_SUIT || trick_suit(trick) == suit);
    }
    return count;
}

const Gain *ruff_by(const Swing *swing, Seat seat, Suit suit) {
    FOR_EACH_GAIN(gain, swing) {
        if (gain_is_ruff(swing, gain, seat, suit)) {
            return gain;
        }
    }
    return NULL;
}

const Gain *use_of_lead(const Swing *swing, int won) {
    const Seat seat = playout_trick(swing->line, won)->winner;
    FOR_EACH_GAIN(gain, swing) {
        const Finding *clause = &gain->clause;
        const bool own_card =
            clause->gain != NO_CARD && clause->seat == seat && clause->id != GAIN_DROPS;
        if (gain->trick > won && gain->trick <= end_of_run(swing->line, won) &&
            playout_trick(swing->line, gain->trick)->seats[0] == seat &&
            clause->id != GAIN_RUFFS_WINNER &&
            (own_card || gain->weight >= 7 || clause->id == GAIN_THROWS_LOSER ||
             clause->id == GAIN_MAKES)) {
            return gain;
        }
    }
    return NULL;
}

Leads leads_to(const Playout *line, Seat seat, Suit suit, int side) {
    Leads leads = {0};
    for (int number = 1; number < line->count; number++) {
        const Trick *trick = playout_trick(line, number);
        if (trick->seats[0] == seat && trick_suit(trick) == suit && trick->winner != seat &&
            play_side(line->before, trick->winner) == side) {
            leads = (Leads){leads.count + 1, number};
        }
    }
    return leads;
}
