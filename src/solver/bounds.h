/* Tricks that can be counted without searching, at the start of a trick. Each count names the
 * ranks that it rests on, and stops at what is needed so as to name as few as it can. */
#pragma once

#include "solver/position.h"

typedef struct {
    int tricks;
    CardSet ranks;
} Count;

/* Each trump in `held` falls on a trick of its own, which the other side can take only with a
 * higher trump. So a hand is sure of as many as it is ever ahead by, counting from the top. The
 * table has that for each way in which the trumps can lie: a bit for each, set if it is held, under
 * one more bit. */
enum { TRUMP_HOLDINGS = 2 << HAND_SIZE };
extern uint8_t sure_tricks_in_holding[TRUMP_HOLDINGS];

HOT int unbeaten_trumps(CardSet held, CardSet against) {
    const CardSet both = held | against;
    return sure_tricks_in_holding[bits_gather(held, both) | 1U << cards_count(both)];
}

/* The ranks that show `wanted` sure tricks in `held`, which has them. Length alone needs none. */
static inline CardSet sure_trump_ranks(CardSet held, CardSet against, int wanted) {
    if (wanted <= 0 || cards_count(held) - cards_count(against) >= wanted) {
        return 0;
    }
    for (int seen = 1;; seen++) {
        const Card card = cards_highest(held);
        held ^= card_bit(card);
        if (seen - cards_count(against >> card) >= wanted) {
            return card_bit(card);
        }
    }
}

typedef struct {
    CardSet held; /* by the partner who has more sure tricks */
    CardSet against;
    int tricks;
} SureTrumps;

HOT SureTrumps sure_trumps(const Position *position, Place side) {
    const CardSet first = position->hands[side] & position->trumps;
    const CardSet second = position->hands[side + 2] & position->trumps;
    const CardSet against = (position->live & position->trumps) ^ first ^ second;
    const int in_first = unbeaten_trumps(first, against);
    const int in_second = unbeaten_trumps(second, against);
    return (SureTrumps){in_second > in_first ? second : first, against,
                        larger(in_first, in_second)};
}

/* A number for each suit of the leader's hand, and then for each of partner's. */
typedef int16_t PerSuit __attribute__((vector_size(2 * sizeof(CardSet))));
typedef uint64_t HandPair __attribute__((vector_size(2 * sizeof(CardSet))));

HOT PerSuit per_suit(uint64_t leader, uint64_t partner) {
    return (PerSuit)(HandPair){leader, partner};
}

HOT PerSuit count_each(PerSuit cards) {
    cards -= cards >> 1 & 0x5555;
    cards = (cards & 0x3333) + (cards >> 2 & 0x3333);
    cards = (cards + (cards >> 4)) & 0x0f0f;
    return (cards + (cards >> 8)) & 15;
}

HOT PerSuit least_each(PerSuit a, PerSuit b) {
    return b + ((a - b) & (a < b));
}

HOT int total_of(PerSuit counts, int hand) {
    return (int)(((HandPair)counts)[hand] * SUIT_BOTTOMS >> 48);
}

/* What each of the leader's side could cash without giving up the lead, were there no ruffs. */
typedef struct {
    PerSuit tricks;
    PerSuit contested; /* the rounds in which another hand follows, so that rank matters */
    PerSuit second_lengths;
    PerSuit fourth_lengths;
} Winners;

HOT Winners count_winners(const Position *position) {
    const CardSet *hands = position->hands;
    const PerSuit held = per_suit(hands[LEADER], hands[THIRD]);
    PerSuit beaten = per_suit(position->live, position->live) ^ held;
    beaten |= beaten >> 1;
    beaten |= beaten >> 2;
    beaten |= beaten >> 4;
    beaten |= beaten >> 8;
    const PerSuit tops = count_each(held & ~beaten);
    const HandPair ours = (HandPair)count_each(held);
    const HandPair theirs = (HandPair)count_each(per_suit(hands[SECOND], hands[FOURTH]));
    const PerSuit second = per_suit(theirs[0], theirs[0]);
    const PerSuit fourth = per_suit(theirs[1], theirs[1]);
    const PerSuit longest = -least_each(-per_suit(ours[1], ours[0]), least_each(-second, -fourth));
    return (Winners){tops + (((PerSuit)ours - tops) & (tops >= longest)), longest, second, fourth};
}

/* Takes up to `wanted` of one hand's winners, starting with the suit `first`. */
static inline Count take_winners(CardSet hand, uint64_t tricks, uint64_t contested, int first,
                                 int wanted) {
    Count count = {0, 0};
    for (int i = 0; i < SUITS && count.tricks < wanted; i++) {
        const int shift = (first + i) % SUITS * BITS_PER_SUIT;
        const int taken = smaller((int)(tricks >> shift & 15), wanted - count.tricks);
        count.tricks += taken;
        count.ranks |= top_cards(hand & whole_suit((Card)shift),
                                 smaller(taken, (int)(contested >> shift & 15)));
    }
    return count;
}

/* Whether the plain suits give `wanted` tricks after `rounds` of trumps: first the leader's
 * winners, then partner's if one of them can be reached. Neither hand is made to part with a trump.
 */
HOT bool cash_plain_suits(const Position *position, const Winners *winners, int rounds, int wanted,
                          CardSet *ranks) {
    const CardSet *hands = position->hands;
    const CardSet trumps = position->trumps;
    const int16_t second_cannot_ruff = cards_count(hands[SECOND] & trumps) > rounds ? 0 : 15;
    const int16_t fourth_cannot_ruff = cards_count(hands[FOURTH] & trumps) > rounds ? 0 : 15;
    const PerSuit safe = least_each(winners->second_lengths | second_cannot_ruff,
                                    winners->fourth_lengths | fourth_cannot_ruff);
    const PerSuit cashed = least_each(winners->tricks, safe) & (per_suit(trumps, trumps) == 0);
    const uint64_t entries = ((HandPair)(cashed & (per_suit(0, hands[LEADER]) != 0)))[1];
    const int own = total_of(cashed, 0);
    const int partners = total_of(cashed, 1) & -(entries != 0);
    const int own_room = position->tricks - cards_count(hands[LEADER] & trumps);
    const int partners_room = position->tricks - larger(cards_count(hands[THIRD] & trumps), rounds);
    if (wanted > smaller(smaller(own + partners, own_room), partners_room)) {
        return false;
    }
    const HandPair contested = (HandPair)winners->contested;
    const Count first = take_winners(hands[LEADER], ((HandPair)cashed)[0], contested[0], 0, wanted);
    const Count second = take_winners(hands[THIRD], ((HandPair)cashed)[1], contested[1],
                                      card_suit(cards_lowest(entries)), wanted - first.tricks);
    *ranks = first.ranks | second.ranks;
    return true;
}

/* Whether counting gives the leader's side what it needs: sure trumps and plain winners, or else
 * the leader's top trumps first, which may stop a ruff. */
HOT bool leader_cashes(const Position *position, CardSet *ranks) {
    const int need = position->need;
    const SureTrumps sure = sure_trumps(position, LEADER);
    const Winners winners = count_winners(position);
    *ranks = 0;
    if (sure.tricks >= need || cash_plain_suits(position, &winners, 0, need - sure.tricks, ranks)) {
        *ranks |= sure_trump_ranks(sure.held, sure.against, smaller(sure.tricks, need));
        return true;
    }
    const int shift = cards_lowest(position->trumps) & ~15;
    const int rounds = (int)(((HandPair)winners.tricks)[0] >> shift & 15);
    if (sure.against && rounds &&
        cash_plain_suits(position, &winners, rounds, need - rounds, ranks)) {
        const int contested = (int)(((HandPair)winners.contested)[0] >> shift & 15);
        *ranks |= top_cards(position->hands[LEADER] & position->trumps, smaller(rounds, contested));
        return true;
    }
    return false;
}

/* True, with the proof, if counting settles the question either way. */
HOT bool bounds_decide(const Position *position, Proof *proof) {
    const int to_stop = position->tricks - position->need + 1;
    const int longest = larger(cards_count(position->hands[SECOND] & position->trumps),
                               cards_count(position->hands[FOURTH] & position->trumps));
    if (longest >= to_stop) {
        const SureTrumps theirs = sure_trumps(position, SECOND);
        if (theirs.tricks >= to_stop) {
            *proof = (Proof){false, sure_trump_ranks(theirs.held, theirs.against, to_stop)};
            return true;
        }
    }
    proof->made = true;
    return leader_cashes(position, &proof->ranks);
}

/* The hand's least card that is stronger than `power`, or its least of all for a power of 0. */
HOT Card least_card(const Position *position, Stage stage, Place place, int power) {
    const CardSet hand = position->hands[place];
    const CardSet following = position_following(position, stage, place);
    if (following || power) {
        return cards_lowest(following ? following & ~UINT64_C(1) << power
                                      : hand & position->trumps);
    }
    const CardSet plain = hand & ~position->trumps ? hand & ~position->trumps : hand;
    const CardSet ranks = plain | plain >> 16 | plain >> 32 | plain >> 48;
    return cards_lowest(plain & rank_cards((Rank)cards_lowest(ranks)));
}

/* True, with the proof, if the other side can win the lead's trick whatever third hand plays, and
 * then cash enough. Third hand does best to follow with its lowest card or, having neither the suit
 * nor a trump, could do no better than keep every card; so one line answers for all its choices. */
HOT bool bounds_refute_lead(const Position *position, Stage stage, Proof *proof) {
    enum { MOST_WORTH_COUNTING = 4 };
    const int to_beat = larger(best_strength(position, stage, THIRD), stage.best);
    const bool second_wins = best_strength(position, stage, SECOND) > to_beat;
    if (position->tricks - position->need > MOST_WORTH_COUNTING || to_beat >= RUFF_STRENGTH ||
        !(second_wins || best_strength(position, stage, FOURTH) > to_beat)) {
        return false;
    }
    stage = stage_after(position, stage, SECOND, act_at(position, stage, SECOND),
                        least_card(position, stage, SECOND, second_wins ? to_beat : 0));
    stage = stage_after(position, stage, FOURTH, act_at(position, stage, FOURTH),
                        least_card(position, stage, FOURTH, second_wins ? 0 : to_beat));
    stage.cards |= lowest_bit(position_following(position, stage, THIRD));
    const Position next = position_after(position, stage);
    CardSet ranks = 0;
    if (next.need > 0 && !leader_cashes(&next, &ranks)) {
        return false;
    }
    *proof = (Proof){false, ranks | rank_that_won(stage)};
    return true;
}
