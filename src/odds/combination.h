/* One suit in North's and South's hands of a full deal, and the ways in which the rest can lie.
 * Missing cards that touch are a group, and a split says how many of each group West holds. */
#pragma once

#include "cards/card.h"

/* No holding gives more. */
enum { MOST_GROUPS = 7, MOST_SPLITS = 192, SPLIT_WORDS = MOST_SPLITS / 64 };

typedef struct {
    uint64_t words[SPLIT_WORDS];
} Splits;

typedef struct {
    CardSet hands[2]; /* North's and South's, as spades */
    int groups;
    CardSet group[MOST_GROUPS]; /* the lowest first */
    int stride[MOST_GROUPS];    /* what a card of the group adds to the number of West's split */
    int splits;
    double chance[MOST_SPLITS];
} Combination;

Combination combination_of(CardSet north, CardSet south);
int most_tricks_in(const Combination *combination);
int west_holds(const Combination *combination, int split, int group);
double chance_of_splits(const Combination *combination, Splits splits);

static inline bool splits_have(Splits splits, int split) {
    return splits.words[split / 64] >> split % 64 & 1;
}

static inline void splits_add(Splits *splits, int split) {
    splits->words[split / 64] |= UINT64_C(1) << (split & 63);
}

static inline Splits splits_in_both(Splits a, Splits b) {
    return (Splits){{a.words[0] & b.words[0], a.words[1] & b.words[1], a.words[2] & b.words[2]}};
}

static inline Splits splits_without(Splits a, Splits b) {
    return (Splits){{a.words[0] & ~b.words[0], a.words[1] & ~b.words[1], a.words[2] & ~b.words[2]}};
}

static inline Splits splits_in_either(Splits a, Splits b) {
    return (Splits){{a.words[0] | b.words[0], a.words[1] | b.words[1], a.words[2] | b.words[2]}};
}

static inline bool splits_are_empty(Splits splits) {
    return !(splits.words[0] | splits.words[1] | splits.words[2]);
}

static inline bool splits_contain(Splits outer, Splits inner) {
    return splits_are_empty(splits_without(inner, outer));
}

/* Adds `by`, which may be negative, to the number of each. */
Splits splits_shifted(Splits splits, int by);
