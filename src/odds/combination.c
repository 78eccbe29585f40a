#include "odds/combination.h"

#include <glib.h>

static double ways_to_choose(int from, int count) {
    double ways = 1;
    for (int i = 0; i < count; i++) {
        ways = ways * (from - i) / (i + 1);
    }
    return ways;
}

/* A split is as likely as the ways to fill both hands up to thirteen. */
static double chance_of_split(const Combination *combination, int split) {
    double ways = 1;
    int missing = 0;
    int held = 0;
    for (int group = 0; group < combination->groups; group++) {
        const int size = cards_count(combination->group[group]);
        ways *= ways_to_choose(size, west_holds(combination, split, group));
        missing += size;
        held += west_holds(combination, split, group);
    }
    return ways * ways_to_choose(2 * HAND_SIZE - missing, HAND_SIZE - held) /
           ways_to_choose(2 * HAND_SIZE, HAND_SIZE);
}

Combination combination_of(CardSet north, CardSet south) {
    Combination combination = {.hands = {north, south}, .splits = 1};
    for (CardSet rest = suit_cards(SPADES) & ~north & ~south; rest; combination.groups++) {
        const CardSet group = cards_touching(rest, north | south, cards_lowest(rest));
        combination.group[combination.groups] = group;
        combination.stride[combination.groups] = combination.splits;
        combination.splits *= cards_count(group) + 1;
        rest &= ~group;
    }
    g_assert(combination.splits <= MOST_SPLITS);
    for (int split = 0; split < combination.splits; split++) {
        combination.chance[split] = chance_of_split(&combination, split);
    }
    return combination;
}

int most_tricks_in(const Combination *combination) {
    return MAX(cards_count(combination->hands[0]), cards_count(combination->hands[1]));
}

int west_holds(const Combination *combination, int split, int group) {
    return split / combination->stride[group] % (cards_count(combination->group[group]) + 1);
}

double chance_of_splits(const Combination *combination, Splits splits) {
    double chance = 0;
    for (int word = 0; word < SPLIT_WORDS; word++) {
        for (uint64_t rest = splits.words[word]; rest; rest &= rest - 1) {
            chance += combination->chance[64 * word + __builtin_ctzll(rest)];
        }
    }
    return chance;
}

Splits splits_shifted(Splits splits, int by) {
    Splits shifted = {0};
    for (int word = 0; word < SPLIT_WORDS; word++) {
        for (int from = 0; from < SPLIT_WORDS; from++) {
            const int places = by + 64 * (from - word);
            shifted.words[word] |= places <= -64 || places >= 64 ? 0
                                   : places < 0                  ? splits.words[from] >> -places
                                                                 : splits.words[from] << places;
        }
    }
    return shifted;
}
