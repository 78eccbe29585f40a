/* Whether a gain is the reason for the result, or only what happened in one line. */
#include "causes/swing.h"

/* The same card captures one of that hand's suit in the other line too. */
static bool is_captured_anyway(const Swing *swing, Finding clause) {
    if (clause.gain == NO_CARD || !cards_have(swing->lost, clause.honour)) {
        return false;
    }
    const Trick *here = playout_trick(swing->line, playout_when(swing->line, clause.honour));
    const Trick *there = playout_trick(swing->other, playout_when(swing->other, clause.gain));
    const Card fallen = trick_card_of(there, playout_holder(swing->line, clause.honour));
    const CardSet hand = swing->line->before->hands[playout_holder(swing->line, clause.honour)];
    const bool alike = cards_have(
        cards_touching(hand, play_live_cards(swing->line->before) & ~hand, clause.honour), fallen);
    return here->best == clause.gain && there->best == clause.gain &&
           trick_suit(here) == trick_suit(there) && alike;
}

static CardSet holding(const Swing *swing, Seat seat, Suit suit) {
    return cards_in(swing->line->before->hands[seat], suit);
}

/* `card` and those that are its equals at that trick. */
static CardSet or_equal(const Swing *swing, int number, Card card) {
    const Play *before = &swing->line->before[number];
    const CardSet hand = swing->line->before->hands[playout_holder(swing->line, card)];
    return cards_touching(hand, play_live_cards(before) & ~hand, card);
}

/* What the clause says will happen. It is empty if the clause allows for the other side's choice,
 * or says only that a card does not win. */
static Event event_of(const Swing *swing, int number, Finding clause) {
    const Trick *trick = playout_trick(swing->line, number);
    const CardSet winners = holding(swing, trick->winner, card_suit(trick->best));
    const CardSet leads = holding(swing, trick->seats[0], trick_suit(trick));
    switch (clause.id) {
    case GAIN_RUFFS_WINNER:
    case GAIN_RUFFS:
    case GAIN_GIVEN_RUFF:
        return (Event){.lead = suit_cards(trick_suit(trick)), .best = winners};
    case GAIN_OVERTRUMPS:
        return (Event){.lead = WHOLE_PACK & ~suit_cards(card_suit(trick->best)),
                       .best = winners,
                       .also = holding(swing, clause.enemy, card_suit(trick->best))};
    case GAIN_DRAWS:
    case GAIN_DROPS:
    case GAIN_CRASHES:
        return (Event){.best = winners, .also = or_equal(swing, number, clause.honour)};
    case GAIN_FINESSE:
    case GAIN_LEADS_TOWARDS:
    case GAIN_RUFFING_FINESSE:
    case GAIN_CAPTURES:
    case GAIN_RUFFS_BEHIND:
        return (Event){.lead = leads};
    case GAIN_PROMOTED:
    case GAIN_BY_LENGTH:
    case GAIN_SET_UP:
    case GAIN_CASHES:
    case GAIN_MAKES:
        return (Event){.best = or_equal(swing, number, clause.gain)};
    default:
        return (Event){0};
    }
}

static bool can(const Swing *swing, int side, Event event) {
    return can_bring_about(swing->certainty, side, event) != CAN_NOT;
}

static Footing footing_of_endplay(const Swing *swing, int number, Finding clause) {
    const CardSet hand = swing->line->before[number].hands[clause.enemy];
    const bool one_suit = hand == cards_in(hand, clause.led);
    if (!can(swing, swing->side, (Event){.lead = hand, .within = number + 1})) {
        return INCIDENTAL;
    }
    if (!one_suit && clause.also == NO_FINDING) {
        return INCIDENTAL;
    }
    const CardSet named = or_equal(swing, number, clause.gain) |
                          (clause.also == ALSO_LETS_WIN ? or_equal(swing, number, clause.key) : 0);
    return clause.id >= GAIN_RUFF_AND_DISCARD || can(swing, swing->side, (Event){.best = named})
               ? CERTAIN
               : AVOIDABLE;
}

Footing gain_footing(const Swing *swing, int trick, Finding clause) {
    if (clause.id == GAIN_SQUEEZES || clause.id == GAIN_SQUEEZES_IN_THREE) {
        return CERTAIN;
    }
    if (clause.id >= GAIN_LEAD_AWAY && clause.id <= GAIN_RUFF_AND_DISCARD_OR_WORSE) {
        return footing_of_endplay(swing, trick, clause);
    }
    const Card about = cards_have(swing->lost, clause.honour) ? clause.honour : clause.gain;
    if (trick > 0 && !(clause.id == GAIN_FINESSE && cards_have(swing->sure, clause.gain)) &&
        (!cards_have(swing->sure, about) || is_captured_anyway(swing, clause))) {
        return ACCIDENTAL;
    }
    const Event event = event_of(swing, trick, clause);
    if (!event.lead && !event.best) {
        return CERTAIN;
    }
    /* If the other side cannot make it happen, the side has no need of it. */
    return !can(swing, !swing->side, event) ? INCIDENTAL
           : can(swing, swing->side, event) ? CERTAIN
                                            : AVOIDABLE;
}
