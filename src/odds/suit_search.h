/* The best chance of so many tricks in one suit, with unlimited entries, against defenders who see
 * every card and know the plan. Each position keeps the sets of splits that some strategy wins,
 * less those that another contains (Frank and Basin, 1998). */
#pragma once

#include <glib.h>

#include "odds/combination.h"

typedef struct SuitSearch SuitSearch;

/* The combination must outlast it. */
SuitSearch *suit_search_new(const Combination *combination);
void suit_search_free(SuitSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SuitSearch, suit_search_free)

/* A few holdings with many gaps have too many sets. It stops after some seconds' worth of them, and
 * its answers then mean nothing. */
bool suit_search_gave_up(const SuitSearch *search);

/* Between tricks. Its splits are of the cards that are still out. */
typedef struct {
    CardSet hands[2];
    int out; /* numbered as the split in which West has them all */
    int need;
} SuitState;

SuitState suit_start(const Combination *combination, int tricks);

/* What the two hands play to one trick. */
typedef struct {
    int leader; /* 0 for North */
    Card lead;
    Card third; /* NO_CARD from a hand that has none */
} SuitStep;

/* Steps that are kept to while the defenders follow with small cards. After any other card, and
 * after the last step, the play is the best that there is. */
typedef struct {
    SuitStep steps[HAND_SIZE];
    int count;
} SuitPlan;

/* Of the sets that can be won by keeping to `plan`, the one that has most of `wanted`. */
Splits best_splits(SuitSearch *search, SuitState state, const SuitPlan *plan, Splits wanted);

enum { SHOWS_OUT = -1 };

/* A defender's card: one of a group, or SHOWS_OUT. */
typedef struct {
    bool by_west;
    int group;
} Follow;

/* The splits of `out` in which it can be played; and, of `splits`, what those are afterwards. */
Splits splits_allowing(const SuitSearch *search, int out, Follow follow);
Splits splits_after(const SuitSearch *search, int out, Follow follow, Splits splits);
int out_after(const Combination *combination, int out, Follow follow);

bool is_small_card(const Combination *combination, Follow follow);
bool follow_beats(const Combination *combination, Follow follow, SuitStep step);
SuitState suit_after(const Combination *combination, SuitState state, SuitStep step, Follow second,
                     Follow fourth);

/* The cards that no defender's card comes between are equal: this has the lowest of each run. */
CardSet distinct_in_suit(const Combination *combination, int out, CardSet hand);
CardSet cards_out(const Combination *combination, int out);
