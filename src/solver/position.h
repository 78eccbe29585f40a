/* The position as the four-handed search holds it, and the form of the search's answers. */
#pragma once

#include "cards/card.h"
#include "solver/bits.h"

/* Seats in the order in which they play to this trick. */
typedef enum { LEADER, SECOND, THIRD, FOURTH } Place;

/* What a player does. The search is compiled for each, as it is for each place. */
typedef enum { LEADING, FOLLOWING, RENOUNCING, ACTS } Act;

/* The start of a trick, seen from its leader, so that one search serves every seat. */
typedef struct {
    CardSet hands[SEATS]; /* by Place */
    CardSet live;         /* all that they hold */
    CardSet trumps;       /* the whole trump suit */
    uint64_t shape;       /* in each suit's sixteen bits, four for its length in each hand */
    int tricks;           /* still to be won */
    int need;             /* how many of them the leader's side wants */
} Position;

/* The trick so far. Each hand plays once, so the position does not change until it is complete. */
typedef struct {
    CardSet cards;
    Card led;
    uint8_t best; /* the strength of the card that is winning */
    uint8_t winner;
    uint16_t suits; /* for each suit, a bit for each place that has played it */
} Stage;

enum { RUFF_STRENGTH = 64 };

/* Whether the leader's side gets what it needs. The same holds in every position with these suit
 * lengths in which the cards of `ranks`, and all above them, lie in the same hands. */
typedef struct {
    bool made;
    CardSet ranks;
} Proof;

HOT CardSet whole_suit(Card card) {
    return UINT64_C(0xffff) << (card & ~(BITS_PER_SUIT - 1));
}

HOT CardSet lowest_bit(CardSet set) {
    return set & -set;
}

/* The top `count` cards of a set within one suit, of which there are at least as many. */
HOT CardSet top_cards(CardSet set, int count) {
    return bits_scatter(((UINT64_C(1) << count) - 1) << (cards_count(set) - count), set);
}

#define SUIT_TOPS UINT64_C(0x8000800080008000)
#define SUIT_BOTTOMS UINT64_C(0x0001000100010001)

/* Borrows from the lowest card of every suit at once. */
HOT CardSet less_one_in_each_suit(CardSet set) {
    return (set | SUIT_TOPS) - SUIT_BOTTOMS;
}

/* Adds to each card of `ranks` every higher bit of its suit. */
HOT CardSet ranks_and_above(CardSet ranks) {
    return (ranks | ~less_one_in_each_suit(ranks)) & ~SUIT_TOPS;
}

/* The lowest card of each run of touching cards. A carry steps over the cards that are gone. */
HOT CardSet run_bottoms(CardSet cards, CardSet live) {
    return cards & ~((cards << 1) + (WHOLE_PACK & ~live));
}

HOT CardSet position_following(const Position *position, Stage stage, Place place) {
    return place == LEADER ? 0 : position->hands[place] & whole_suit(stage.led);
}

HOT Act act_at(const Position *position, Stage stage, Place place) {
    return place == LEADER                              ? LEADING
           : position_following(position, stage, place) ? FOLLOWING
                                                        : RENOUNCING;
}

HOT CardSet position_moves(const Position *position, Stage stage, Place place, Act act) {
    return run_bottoms(act == FOLLOWING ? position_following(position, stage, place)
                                        : position->hands[place],
                       position->live);
}

/* A number that is greater for the card that takes the trick; 0 for a discard. */
HOT int strength(const Position *position, Act act, Card card) {
    return act == RENOUNCING ? (card + RUFF_STRENGTH) & -(int)cards_have(position->trumps, card)
                             : card;
}

/* The strength of the best card that the hand at `place` can put on this trick. */
HOT int best_strength(const Position *position, Stage stage, Place place) {
    const CardSet following = position_following(position, stage, place);
    const CardSet ruffing = position->hands[place] & position->trumps;
    const int ruff = (cards_highest(ruffing) + RUFF_STRENGTH) & -(ruffing != 0);
    return cards_highest(following) | (ruff & -(following == 0));
}

/* The length of each suit, in the low four bits of its sixteen. */
HOT uint64_t suit_lengths(CardSet hand) {
    uint64_t sums = hand - (hand >> 1 & UINT64_C(0x5555555555555555));
    sums = (sums & UINT64_C(0x3333333333333333)) + (sums >> 2 & UINT64_C(0x3333333333333333));
    sums = (sums + (sums >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (sums + (sums >> 8)) & UINT64_C(0x000f000f000f000f);
}

/* Each hand is a card shorter, and the winner comes first. */
HOT uint64_t shape_after(uint64_t shape, Stage stage) {
    shape -= bits_scatter(stage.suits, UINT64_C(0x1111111111111111));
    const int turn = stage.winner * 4;
    const uint64_t staying = (UINT64_C(0xffff) >> turn) * SUIT_BOTTOMS;
    return (shape >> turn & staying) | (shape << (BITS_PER_SUIT - turn) & ~staying);
}

/* The position once the cards of `stage` have been gathered, and what its winner's side needs. */
HOT Position position_after(const Position *position, Stage stage) {
    Position next = {
        .live = position->live & ~stage.cards,
        .trumps = position->trumps,
        .shape = shape_after(position->shape, stage),
        .tricks = position->tricks - 1,
        .need = stage.winner % 2 ? position->tricks - position->need : position->need - 1,
    };
#pragma GCC unroll 4
    for (unsigned place = 0; place < SEATS; place++) {
        next.hands[place] = position->hands[(stage.winner + place) % SEATS] & ~stage.cards;
    }
    return next;
}

/* The winner's rank matters when it beat another card of its suit. */
HOT CardSet rank_that_won(Stage stage) {
    const Card best = stage.best % RUFF_STRENGTH;
    return (CardSet)(((stage.cards ^ card_bit(best)) & whole_suit(best)) != 0) << best;
}

HOT Stage stage_after(const Position *position, Stage stage, Place place, Act act, Card card) {
    const uint16_t suits = (uint16_t)(stage.suits | 1 << (card_suit(card) * SEATS + place));
    if (place == LEADER) {
        return (Stage){card_bit(card), card, card, LEADER, suits};
    }
    const int power = strength(position, act, card);
    return (Stage){stage.cards | card_bit(card), stage.led, (uint8_t)larger(power, stage.best),
                   power > stage.best ? (uint8_t)place : stage.winner, suits};
}
