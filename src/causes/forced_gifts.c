/* Tricks that the other side has to give away: by leading, or by discarding. */
#include "causes/swing.h"
#include "players/perfect_play.h"
#include "playouts/suit_run.h"

/* The side would take fewer tricks if it had this lead itself. */
static bool lead_is_a_burden(const Swing *swing, int number) {
    const Seat leader = playout_trick(swing->line, number - 1)->seats[0];
    const Seat rival = playout_trick(swing->other, 0)->winner;
    const Seat previous =
        number == 1 && swing->certainty->play.trick.count != 1 && swing_has_seat(swing, rival)
            ? rival
            : leader;
    Play changed = swing->line->before[number];
    FOR_EACH_SEAT (seat) {
        changed.trick.leader = seat;
        if (changed.hands[seat] && swing_has_seat(swing, seat) &&
            (seat == previous || !swing_has_seat(swing, previous)) &&
            best_total(swing->solver, &changed, swing->side) <
                playout_end(swing->line)->won[swing->side]) {
            return true;
        }
    }
    return false;
}

/* What the lead to `trick` gives to the side whose extra winners are `won`; or NO_FINDING. */
static Finding gift_of(const Swing *swing, const Play *before, const Trick *trick, CardSet won) {
    const Seat leader = trick->seats[0];
    const Suit suit = trick_suit(trick);
    const CardSet hand = before->hands[leader];
    const CardSet ours = side_cards(before, swing->side);
    const Card gain = cards_highest(cards_in(won & ours, suit));
    const Card honour = cards_lowest(cards_above(side_cards(before, !swing->side), gain));
    const Seat partner = before->seating->partner[trick->winner];
    const bool both_void = partner != NO_SEAT && !cards_in(ours, suit);
    const CardSet waiting = won & before->hands[trick->winner];
    Finding clause = {.seat = trick->winner,
                      .enemy = leader,

                      .best = trick->best,
                      .gain = gain,
                      .honour = honour,
                      .suit = suit,
                      .led = suit};
    if (trick_is_ruffed(trick)) {
        clause.gain = trick->best;
        clause.id = both_void && cards_in(before->hands[partner], before->trump) &&
                            card_suit(trick_card_of(trick, partner)) != before->trump
                        ? GAIN_RUFF_AND_DISCARD
                    : cards_have(won, trick->best) ? GAIN_LEAD_FOR_RUFF
                                                   : NO_FINDING;
    } else if (gain != NO_CARD && honour != NO_CARD) {
        clause.seat = playout_holder(swing->line, gain);
        clause.id = cards_have(hand, honour) && cards_count(cards_in(hand, suit)) > 1
                        ? GAIN_LEAD_AWAY
                        : GAIN_LEAD_UP_TO;
        clause.honour = cards_have(hand, honour) ? cards_highest(cards_in(hand, suit)) : honour;
    } else if (gain != NO_CARD) {
        clause.seat = playout_holder(swing->line, gain);
        clause.id = GAIN_LEAD_TO_WINNER;
    }
    if (clause.id == NO_FINDING && waiting) {
        clause.gain = cards_first(waiting);
        clause.id = GAIN_LEAD_TO_ENTRY;
    }
    return clause;
}

/* Adds what a lead in the hand's only other suit would give. */
static void add_other_gift(const Swing *swing, int number, CardSet rest, Finding *clause) {
    const Play *before = &swing->line->before[number];
    const CardSet best =
        rest & solver_cards_reaching(swing->solver, before,
                                     best_total(swing->solver, before, !swing->side) -
                                         before->won[!swing->side]);
    const Play begun = play_after(before, cards_lowest(best ? best : rest));
    Playout line;
    playout_find(&line, swing->solver, swing->line->before, &begun, swing->line, 4);
    const Trick *trick = playout_trick(&line, number);
    const Finding gift =
        gift_of(swing, before, trick, extra_winners(&line, swing->other, swing->side));
    if (gift.id != NO_FINDING && swing_has_seat(swing, trick->winner)) {
        clause->second = gift.led;
        clause->key = gift.gain;
        const bool same = gift.id == clause->id &&
                          (gift.id == GAIN_RUFF_AND_DISCARD || gift.gain == clause->gain);
        clause->also = same                               ? ALSO_THE_SAME
                       : gift.id == GAIN_RUFF_AND_DISCARD ? ALSO_RUFF_AND_DISCARD
                                                          : ALSO_LETS_WIN;
    }
}

void find_endplay(Swing *swing, int number) {
    const Trick *trick = playout_trick(swing->line, number);
    const Play *before = &swing->line->before[number];
    Finding clause = gift_of(swing, before, trick, swing->won);
    if (clause.id == NO_FINDING || !lead_is_a_burden(swing, number)) {
        return;
    }
    const CardSet rest = before->hands[trick->seats[0]] & ~suit_cards(clause.led);
    if (rest && rest == cards_in(rest, card_suit(cards_lowest(rest)))) {
        add_other_gift(swing, number, rest, &clause);
    }
    /* The next id is for a hand with a choice of suits. */
    clause.id += rest != 0;
    swing_add(swing, number, 10, clause);
}

/* The card that is set up if `seat` throws its lowest of `suit` on this trick, or NO_CARD. */
static Card set_up_by_discard(const Play *before, Seat seat, Suit suit, Seat leader) {
    Play after = *before;
    after.hands[seat] &= ~card_bit(cards_lowest(cards_in(after.hands[seat], suit)));
    const int run = suit_run(&after, leader, suit);
    if (run == suit_run(before, leader, suit)) {
        return NO_CARD;
    }
    const Seat partner = before->seating->partner[leader];
    CardSet ours = cards_in(side_cards(before, play_side(before, leader)), suit);
    const CardSet own = cards_in(before->hands[leader], suit);
    const bool longer = partner == NO_SEAT || 2 * cards_count(own) > cards_count(ours);
    return cards_lowest(longer ? own : ours);
}

void find_squeeze(Swing *swing, int number, Seat victim) {
    const Trick *trick = playout_trick(swing->line, number);
    const Play *before = &swing->line->before[number];
    const Card thrown = trick_card_of(trick, victim);
    const Suit suit = card_suit(thrown);
    const CardSet hand = before->hands[victim];
    const Card gain =
        cards_lowest(cards_in(swing->won & side_cards(before + 1, swing->side), suit));
    if (playout_fate(swing->line, thrown) != FATE_THROWN || gain == NO_CARD ||
        cards_in(hand, before->trump) ||
        set_up_by_discard(before, victim, suit, trick->seats[0]) == NO_CARD) {
        return;
    }
    Finding clause = FINDING(NO_FINDING, .seat = playout_holder(swing->line, gain), .enemy = victim,
                             .gain = gain, .best = trick->best, .key = thrown, .suit = suit);
    int guards = 0;
    int suits = 0;
    FOR_EACH_SUIT (each) {
        if (each != suit && cards_in(hand, each)) {
            const bool guard = set_up_by_discard(before, victim, each, trick->seats[0]) != NO_CARD;
            clause.second = guard || !guards ? each : clause.second;
            guards += guard;
            suits++;
        }
    }
    if (guards && guards == suits) {
        clause.id = guards == 1 ? GAIN_SQUEEZES : GAIN_SQUEEZES_IN_THREE;
        swing_add(swing, number, 10, clause);
    }
}
