/* The position as the four-handed search holds it, and the form of the search's answers. */
#pragma once

#include "cards/card.h"
#include "solver/bits.h"

/* Seats in the order in which they play to this trick. */
typedef enum { LEADER, SECOND, THIRD, FOURTH } Place;

/* The start of a trick, seen from its leader, so that one search serves every seat. */
typedef struct {
    CardSet hands[SEATS]; /* by Place */
    CardSet live;         /* all that they hold */
    CardSet trumps;       /* the whole trump suit */
    int tricks;           /* still to be won */
    int need;             /* how many of them the leader's side wants */
} Position;

/* The trick so far. Each hand plays once, so the position does not change until it is complete. */
typedef struct {
    CardSet cards;
    Card led;
    uint8_t best; /* the strength of the card that is winning */
    uint8_t winner;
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

HOT CardSet position_moves(const Position *position, Stage stage, Place place) {
    const CardSet following = position_following(position, stage, place);
    return run_bottoms(following ? following : position->hands[place], position->live);
}

/* A number that is greater for the card that takes the trick; 0 for a discard. */
HOT int strength(const Position *position, Stage stage, Card card) {
    const int follows = (card ^ stage.led) < BITS_PER_SUIT;
    const int ruffs = cards_have(position->trumps, card) & !follows;
    return (card + ruffs * RUFF_STRENGTH) & -(follows | ruffs);
}

/* The strength of the best card that the hand at `place` can put on this trick. */
HOT int best_strength(const Position *position, Stage stage, Place place) {
    const CardSet following = position_following(position, stage, place);
    const CardSet ruffing = position->hands[place] & position->trumps;
    const int ruff = (cards_highest(ruffing) + RUFF_STRENGTH) & -(ruffing != 0);
    return cards_highest(following) | (ruff & -(following == 0));
}

/* The position once the cards of `stage` have been gathered, and what its winner's side needs. */
HOT Position position_after(const Position *position, Stage stage) {
    Position next = {
        .live = position->live & ~stage.cards,
        .trumps = position->trumps,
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

HOT Stage stage_after(const Position *position, Stage stage, Place place, Card card) {
    if (place == LEADER) {
        return (Stage){card_bit(card), card, card, LEADER};
    }
    const int power = strength(position, stage, card);
    return (Stage){stage.cards | card_bit(card), stage.led, (uint8_t)larger(power, stage.best),
                   power > stage.best ? (uint8_t)place : stage.winner};
}
