/* Tricks that can be counted without searching, at the start of a trick. Each count names the
 * ranks that it rests on, and stops at what is needed so as to name as few as it can. */
#pragma once

#include "solver/position.h"

typedef struct {
    int tricks;
    CardSet ranks;
} Count;

/* Each trump in `held` falls on a trick of its own, which the other side can take only with a
 * higher trump. So the hand wins as many as it outnumbers them by, counting down from the top. */
HOT Count sure_trumps(CardSet held, CardSet against, int wanted) {
    Count count = {larger(cards_count(held) - cards_count(against), 0), 0};
    for (int seen = 1; held && count.tricks < wanted; seen++) {
        const Card card = cards_highest(held);
        const int surplus = seen - cards_count(against >> card);
        held ^= card_bit(card);
        if (surplus > count.tricks) {
            count = (Count){surplus, card_bit(card)};
        }
    }
    return count;
}

/* The better hand's sure trump tricks, for the side that sits at `place` and opposite. */
HOT Count side_sure_trumps(const Position *position, Place place, int wanted) {
    const CardSet first = position->hands[place] & position->trumps;
    const CardSet second = position->hands[place + 2] & position->trumps;
    const CardSet against = (position->live & position->trumps) ^ first ^ second;
    const Count a = sure_trumps(first, against, wanted);
    const Count b = sure_trumps(second, against, wanted);
    return b.tricks > a.tricks ? b : a;
}

/* What one hand can cash in one suit without giving up the lead. */
typedef struct {
    CardSet held;
    int tricks;
    int contested; /* the rounds in which another hand follows, so that rank matters */
} Run;

HOT Run cash_suit(const Position *position, Place place, CardSet suit) {
    const CardSet held = position->hands[place] & suit;
    const CardSet partner = position->hands[place ^ 2] & suit;
    const CardSet left = position->hands[LEFT] & suit;
    const CardSet right = position->hands[RIGHT] & suit;
    const int tops = cards_count(held >> cards_highest(partner | left | right));
    const int longest = larger(cards_count(partner), larger(cards_count(left), cards_count(right)));
    return (Run){held, tops >= longest ? cards_count(held) : tops, longest};
}

HOT void take_run(Count *count, Run run, int most) {
    const int tricks = smaller(run.tricks, most);
    if (tricks > 0) {
        count->tricks += tricks;
        count->ranks |= top_cards(run.held, smaller(tricks, run.contested));
    }
}

/* The rounds of a plain suit that can be led before an opponent might ruff. */
HOT int safe_rounds(const Position *position, CardSet suit, bool left_ruffs, bool right_ruffs) {
    return smaller(left_ruffs ? cards_count(position->hands[LEFT] & suit) : HAND_SIZE,
                   right_ruffs ? cards_count(position->hands[RIGHT] & suit) : HAND_SIZE);
}

/* Adds to `count` the plain winners of the leader, then those of partner if a winner of his can
 * be reached. `rounds` of trumps have been drawn. No hand is made to part with a trump. */
HOT Count cash_plain_suits(const Position *position, Count count, int rounds) {
    const CardSet trumps = position->trumps;
    const bool left_ruffs = cards_count(position->hands[LEFT] & trumps) > rounds;
    const bool right_ruffs = cards_count(position->hands[RIGHT] & trumps) > rounds;
    const int partner_trumps = larger(cards_count(position->hands[PARTNER] & trumps), rounds);
    const int own_trumps = cards_count(position->hands[OWN] & trumps);
    int limit = smaller(position->need, count.tricks + position->tricks - partner_trumps);
    const int limit_with_partner = smaller(limit, count.tricks + position->tricks - own_trumps);

    CardSet partner_suits = 0;
    CardSet entry = 0;
    FOR_EACH_SUIT (each) {
        const CardSet suit = suit_cards(each) & ~trumps;
        const int safe = safe_rounds(position, suit, left_ruffs, right_ruffs);
        const Card top = cards_highest(position->live & suit);
        if (cards_have(position->hands[OWN], top)) {
            take_run(&count, cash_suit(position, OWN, suit), smaller(safe, limit - count.tricks));
        } else if (safe > 0 && cards_have(position->hands[PARTNER], top)) {
            partner_suits |= suit;
            entry = position->hands[OWN] & suit ? suit : entry;
        }
    }
    limit = limit_with_partner;
    for (CardSet suit = entry; entry && count.tricks < limit;
         suit = whole_suit(cards_lowest(partner_suits))) {
        const int safe = safe_rounds(position, suit, left_ruffs, right_ruffs);
        take_run(&count, cash_suit(position, PARTNER, suit), smaller(safe, limit - count.tricks));
        partner_suits &= ~suit;
        if (!partner_suits) {
            break;
        }
    }
    return count;
}

/* True, with the proof, if counting settles the question either way. */
HOT bool bounds_decide(const Position *position, Proof *proof) {
    const int need = position->need;
    Count count = {0, 0};
    if (position->live & position->trumps) {
        const int to_stop = position->tricks - need + 1;
        const Count theirs = side_sure_trumps(position, LEFT, to_stop);
        if (theirs.tricks >= to_stop) {
            *proof = (Proof){false, theirs.ranks};
            return true;
        }
        count = side_sure_trumps(position, OWN, need);
    }
    if (count.tricks < need) {
        count = cash_plain_suits(position, count, 0);
    }
    const bool opposed = (position->hands[LEFT] | position->hands[RIGHT]) & position->trumps;
    if (count.tricks < need && opposed &&
        cards_have(position->hands[OWN], cards_highest(position->live & position->trumps))) {
        count = (Count){0, 0};
        take_run(&count, cash_suit(position, OWN, position->trumps), need);
        count = cash_plain_suits(position, count, count.tricks);
    }
    *proof = (Proof){true, count.ranks};
    return count.tricks >= need;
}
