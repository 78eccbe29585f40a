/* What is known of positions at the start of a trick. Ranks count only by their order. */
#pragma once

#include "sure/unseen_cards.h"

typedef struct {
    uint64_t suits[SUITS];
    uint16_t setting; /* the trump, the leader, the side and the hidden seats; never 0 */
} SureKey;

/* The side is sure of `least` more tricks, and of no more than `most`. */
typedef struct {
    int8_t least;
    int8_t most;
} SureBounds;

typedef struct SureEntry SureEntry;

/* It starts empty, grows as it fills to 40 MB at most, and then forgets the shortest endings. */
typedef struct {
    SureEntry *entries;
    size_t size;
    size_t used;
} SureTable;

void sure_table_clear(SureTable *table);
SureKey sure_key(const Unseen *unseen, Suit trump, Seat leader, int side);

/* Leaves `bounds` as they are if the position is not there. */
void sure_table_find(const SureTable *table, const SureKey *key, SureBounds *bounds);
void sure_table_keep(SureTable *table, const SureKey *key, SureBounds bounds, int tricks_left);
