/* Tricks that can be counted without searching, whoever is on which side. A side is a bit for each
 * of its places. */
#pragma once

#include "solver/bounds.h"

enum { ALL_PLACES = (1 << SEATS) - 1 };

HOT bool side_has(unsigned side, unsigned place) {
    return side >> place & 1;
}

HOT CardSet cards_of_side(const Position *position, unsigned side) {
    CardSet cards = 0;
    for (unsigned place = 0; place < SEATS; place++) {
        cards |= position->hands[place] & -(CardSet)side_has(side, place);
    }
    return cards;
}

HOT int length_at(const Position *position, unsigned place, Suit suit) {
    return (int)(position->shape >> (suit * BITS_PER_SUIT + 4 * place) & 15);
}

HOT SureTrumps sure_trumps_of_side(const Position *position, unsigned side) {
    SureTrumps best = {.against =
                           position->live & position->trumps & ~cards_of_side(position, side)};
    for (unsigned place = 0; place < SEATS; place++) {
        const CardSet held = position->hands[place] & position->trumps;
        const int tricks = side_has(side, place) ? unbeaten_trumps(held, best.against) : 0;
        best.held = tricks > best.tricks ? held : best.held;
        best.tricks = larger(tricks, best.tricks);
    }
    return best;
}

/* The rounds of `suit` that the hand at `place` wins in a row, and those that another hand follows.
 */
typedef struct {
    int tricks;
    int contested;
} Run;

HOT Run run_in_suit(const Position *position, unsigned place, Suit suit) {
    const CardSet held = cards_in(position->hands[place], suit);
    const int tops = cards_count(held >> cards_highest(cards_in(position->live, suit) ^ held));
    int longest = 0;
    for (unsigned other = 1; other < SEATS; other++) {
        longest = larger(longest, length_at(position, (place + other) % SEATS, suit));
    }
    return (Run){tops >= longest ? cards_count(held) : tops, longest};
}

/* Adds the plain winners at `place` to `count`, up to `wanted`, from the suit `first` on. No seat
 * of `ruffers` is given the chance. */
HOT void add_plain_winners(const Position *position, unsigned place, unsigned ruffers, Suit first,
                           int wanted, Count *count) {
    for (unsigned i = 0; i < SUITS && count->tricks < wanted; i++) {
        const Suit suit = (first + i) % SUITS;
        const Run run = run_in_suit(position, place, suit);
        int taken =
            suit_cards(suit) == position->trumps ? 0 : smaller(run.tricks, wanted - count->tricks);
        for (unsigned rest = ruffers; rest; rest &= rest - 1) {
            taken = smaller(taken, length_at(position, (unsigned)__builtin_ctz(rest), suit));
        }
        count->tricks += taken;
        count->ranks |=
            top_cards(cards_in(position->hands[place], suit), smaller(taken, run.contested));
    }
}

/* A plain suit in which the leader can put the hand at `place` in, or NO_SUIT. */
HOT Suit entry_to(const Position *position, unsigned place, unsigned ruffers) {
    FOR_EACH_SUIT (suit) {
        bool safe =
            suit_cards(suit) != position->trumps && length_at(position, LEADER, suit) &&
            cards_have(position->hands[place], cards_highest(cards_in(position->live, suit)));
        for (unsigned rest = ruffers; rest; rest &= rest - 1) {
            safe = safe && length_at(position, (unsigned)__builtin_ctz(rest), suit);
        }
        if (safe) {
            return suit;
        }
    }
    return NO_SUIT;
}

/* Whether the plain suits give `wanted` tricks after `rounds` of trumps: first the leader's
 * winners, then those of one ally who can be reached. No ally is made to part with a trump. */
HOT bool side_cashes_plain_suits(const Position *position, unsigned side, int rounds, int wanted,
                                 CardSet *ranks) {
    unsigned ruffers = 0;
    for (unsigned place = 0; place < SEATS; place++) {
        const int trumps = cards_count(position->hands[place] & position->trumps);
        if (side_has(side, place) && wanted > position->tricks - larger(trumps, rounds)) {
            return false;
        }
        ruffers |= (unsigned)(!side_has(side, place) && trumps > rounds) << place;
    }
    Count own = {0, 0};
    add_plain_winners(position, LEADER, ruffers, SPADES, wanted, &own);
    Count both = own;
    for (unsigned place = SECOND; place < SEATS && both.tricks < wanted; place++) {
        const Suit entry = side_has(side, place) ? entry_to(position, place, ruffers) : NO_SUIT;
        if (entry != NO_SUIT) {
            both = own;
            add_plain_winners(position, place, ruffers, entry, wanted, &both);
        }
    }
    *ranks = both.ranks;
    return both.tricks >= wanted;
}

/* True, with the proof for the leader's `side`, if counting settles the question either way. */
HOT bool bounds_decide_for_side(const Position *position, unsigned side, Proof *proof) {
    const int need = position->need;
    const int to_stop = position->tricks - need + 1;
    const SureTrumps theirs = sure_trumps_of_side(position, side ^ ALL_PLACES);
    if (theirs.tricks >= to_stop) {
        *proof = (Proof){false, sure_trump_ranks(theirs.held, theirs.against, to_stop)};
        return true;
    }
    const SureTrumps sure = sure_trumps_of_side(position, side);
    *proof = (Proof){true, 0};
    if (sure.tricks >= need ||
        side_cashes_plain_suits(position, side, 0, need - sure.tricks, &proof->ranks)) {
        proof->ranks |= sure_trump_ranks(sure.held, sure.against, smaller(sure.tricks, need));
        return true;
    }
    if (!sure.against) {
        return false;
    }
    const Run drawing = run_in_suit(position, LEADER, card_suit(cards_lowest(position->trumps)));
    if (!drawing.tricks || !side_cashes_plain_suits(position, side, drawing.tricks,
                                                    need - drawing.tricks, &proof->ranks)) {
        return false;
    }
    proof->ranks |= top_cards(position->hands[LEADER] & position->trumps,
                              smaller(drawing.tricks, drawing.contested));
    return true;
}
