#include "causes/swing.h"

#include <glib.h>

CardSet extra_winners(const Playout *a, const Playout *b, int side) {
    const CardSet here = playout_winners(a, side);
    const CardSet there = playout_winners(b, side);
    CardSet extra = 0;
    FOR_EACH_SUIT (suit) {
        FOR_EACH_SEAT (seat) {
            const CardSet held = cards_in(a->before[0].hands[seat], suit);
            if (cards_count(cards_in(here, suit)) > cards_count(cards_in(there, suit)) &&
                cards_count(here & held) > cards_count(there & held)) {
                extra |= here & held & ~there;
            }
        }
    }
    return extra;
}

void swing_add(Swing *swing, int trick, int weight, Finding clause) {
    const Footing footing = gain_footing(swing, trick, clause);
    weight -= trick == 0 || footing >= AVOIDABLE ? 0 : footing == INCIDENTAL ? 2 : 3;
    clause.hedged = trick > 0 && footing != CERTAIN;
    int at = MIN(swing->count, MOST_GAINS - 1);
    swing->count = at + 1;
    /* What happens sooner depends less on the line that was chosen. */
    for (; at > 0 &&
           2 * swing->gains[at - 1].weight - swing->gains[at - 1].trick < 2 * weight - trick;
         at--) {
        swing->gains[at] = swing->gains[at - 1];
    }
    clause.trump = swing->line->before[0].trump;
    swing->gains[at] = (Gain){clause, trick, weight, footing};
}

/* The other side's winners that are thrown away because their holder never gets the lead. */
static void find_stranded(Swing *swing, Seat holder) {
    const Playout *line = swing->line;
    CardSet cards = 0;
    int first = line->count;
    for (int number = 1; number < line->count; number++) {
        const Trick *trick = playout_trick(line, number);
        const Card card = trick_card_of(trick, holder);
        if (trick->seats[0] == holder) {
            cards = 0;
            first = line->count;
        } else if (cards_have(swing->lost, card) && playout_fate(line, card) == FATE_THROWN &&
                   !cards_above(side_cards(&line->before[number], swing->side), card)) {
            cards |= card_bit(card);
            first = MIN(first, number);
        }
    }
    bool had_lead = false;
    for (int number = 1; number < line->count; number++) {
        const Trick *trick = playout_trick(line, number);
        had_lead = had_lead || trick->seats[0] == holder || trick->winner == holder;
    }
    const bool ready = !cards_above(side_cards(&line->before[1], swing->side), cards_first(cards));
    if (cards && (ready || !had_lead)) {
        swing_add(swing, first,
                  had_lead ? 2
                  : ready  ? 6
                           : 3,
                  FINDING(had_lead ? GAIN_CROWDS_OUT : GAIN_STRANDS, .enemy = holder,
                          .honour = cards_first(cards), .cards = cards));
    }
}

/* The other side's card falls on a trick that its partner wins. */
static void find_crash(Swing *swing, Card card) {
    const int number = playout_when(swing->line, card);
    const Trick *trick = playout_trick(swing->line, number);
    const Fate fate = playout_fate(swing->line, card);
    if (fate != FATE_THROWN && !swing_has_seat(swing, trick->winner)) {
        swing_add(swing, number, fate == FATE_BEATEN ? 4 : 1,
                  FINDING(fate == FATE_BEATEN ? GAIN_CRASHES : GAIN_RUFFED_BY_PARTNER,
                          .enemy = playout_holder(swing->line, card), .honour = card,
                          .best = trick->best, .seat = trick->winner));
    }
}

static void look_at_trick(Swing *swing, int number) {
    const Trick *trick = playout_trick(swing->line, number);
    const bool own_lead = swing_has_seat(swing, trick->seats[0]);
    find_trump_coup(swing, number);
    if (!swing_has_seat(swing, trick->winner)) {
        return;
    }
    find_gains_in_trick(swing, number);
    if (!own_lead && number > 0) {
        find_endplay(swing, number);
    }
    for (int i = 1;
         own_lead && seating_alternates(swing->line->before->seating) && i < trick->count; i += 2) {
        find_squeeze(swing, number, trick->seats[i]);
    }
}

static CardSet sure_cards(const Swing *swing, Certainty *certainty) {
    const Playout *line = swing->line;
    const CardSet winners = playout_winners(line, 0) | playout_winners(line, 1);
    CardSet sure = 0;
    FOR_EACH_CARD (card, swing->won | swing->lost) {
        const Seat seat = playout_holder(line, card);
        const bool lost = cards_have(swing->lost, card);
        const CardSet held = cards_in(line->before->hands[seat], card_suit(card));
        const Ability ability =
            can_bring_about(certainty, play_side(line->before, seat),
                            (Event){.best = held, .times = cards_count(winners & held) + lost});
        sure |= ability == (lost ? CAN : CAN_NOT) ? 0 : card_bit(card);
    }
    return sure;
}

void swing_find(Swing *swing, Certainty *certainty, const Playout *line, const Playout *other,
                int side) {
    swing->solver = certainty->solver;
    swing->certainty = certainty;
    swing->line = line;
    swing->other = other;
    swing->side = side;
    swing->won = extra_winners(line, other, side);
    swing->lost = extra_winners(other, line, !side);
    swing->sure = sure_cards(swing, certainty);
    swing->count = 0;
    for (int number = 0; number < line->count; number++) {
        look_at_trick(swing, number);
    }
    FOR_EACH_SEAT (seat) {
        find_stranded(swing, seat);
    }
    FOR_EACH_CARD (card, swing->lost) {
        find_crash(swing, card);
    }
    g_assert(swing->count > 0);
}
