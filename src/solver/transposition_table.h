/* What the search has proved, kept by shape (the sixteen suit lengths, from the leader) as lists of
 * patterns. A pattern fixes who holds the top cards of each suit, and so answers for every position
 * that differs only in smaller cards. */
#pragma once

#include <stddef.h>
#include <string.h>

#include "solver/position.h"

enum { LANES = 4, MOST_TABLE_TRICKS = 12, NEED_SHIFT = 48, MADE_SHIFT = 63 };

typedef uint64_t Lanes __attribute__((vector_size(LANES * sizeof(uint64_t))));

/* Four patterns, matched at once. The live cards are packed into the low bits in order, so ranks
 * are relative. Above them, `mask` has a bit for each need that the pattern does not settle, and
 * `side` has the verdict. */
typedef struct {
    Lanes side; /* set where an opponent of the leader holds the card */
    Lanes late; /* set where the third or fourth player holds it */
    Lanes mask;
} Block;

typedef struct {
    uint64_t shape; /* 0 in an empty slot */
    uint32_t first; /* block */
    uint32_t count; /* patterns; the list has room up to the next power of two */
} Slot;

enum { SIZE_CLASSES = 32 };

typedef struct {
    Slot *slots;
    uint32_t slot_count; /* a power of two that grows with use, so clearing is cheap */
    uint32_t slots_used;
    uint32_t most_slots;
    Block *blocks;
    uint32_t blocks_used;
    uint32_t most_blocks;
    uint32_t spare[SIZE_CLASSES]; /* outgrown lists, chained by size */
    uint32_t exchanges;           /* so that each lane takes its turn */
    void *memory;
    size_t bytes;
} Transpositions;

typedef struct {
    uint64_t shape;
    uint64_t side;
    uint64_t late;
} Key;

bool table_init(Transpositions *table, size_t bytes);
void table_release(Transpositions *table);
void table_clear(Transpositions *table);

/* A pattern that is found further back than this is brought forward. */
enum { FAR_BLOCKS = 8 };

/* Exchanges a pattern with one most of the way to the `end` of its list. */
void table_bring_forward(Transpositions *table, Block *block, int lane, const Block *end);

/* The list for `shape`, with room for one more pattern. A full table is emptied first. */
Slot *table_make_room(Transpositions *table, uint64_t shape);

HOT Key table_key(const Position *position) {
    const CardSet *hands = position->hands;
    return (Key){
        position->shape,
        bits_gather(hands[SECOND] | hands[FOURTH], position->live),
        bits_gather(hands[THIRD] | hands[FOURTH], position->live),
    };
}

HOT uint32_t shape_hash(uint64_t shape) {
    return (uint32_t)(shape * UINT64_C(0x9e3779b97f4a7c15) >> 40);
}

/* Starts to fetch the newest patterns of the list that `shape` most likely has. */
HOT void table_prefetch(const Transpositions *table, uint64_t shape) {
    enum { CACHE_LINE = 64 };
    const Slot *slot = &table->slots[shape_hash(shape) & (table->slot_count - 1)];
    const char *newest =
        (const char *)&table->blocks[slot->first + (slot->count - (slot->count > 0)) / LANES];
    __builtin_prefetch(newest - CACHE_LINE);
    __builtin_prefetch(newest);
    __builtin_prefetch(newest + CACHE_LINE);
}

/* The slot that holds `shape`, or the empty one where it belongs. */
HOT Slot *table_slot(const Transpositions *table, uint64_t shape) {
    uint32_t index = shape_hash(shape);
    for (;; index++) {
        Slot *slot = &table->slots[index & (table->slot_count - 1)];
        if (slot->shape == shape || slot->shape == 0) {
            return slot;
        }
    }
}

/* A bit for each pattern of `block` that fits. */
HOT unsigned block_matches(const Block *block, uint64_t side, uint64_t late) {
    const Lanes differences = ((block->side ^ side) | (block->late ^ late)) & block->mask;
#ifdef __AVX2__
    return (unsigned)_mm256_movemask_pd((__m256d)(differences == 0));
#else
    unsigned matches = 0;
    for (int lane = 0; lane < LANES; lane++) {
        matches |= (unsigned)(differences[lane] == 0) << lane;
    }
    return matches;
#endif
}

/* Looks at the newest patterns first: they come from the nearest positions. */
HOT bool table_find(Transpositions *table, Key key, const Position *position, Proof *proof) {
    const Slot *slot = table_slot(table, key.shape);
    const uint64_t side = key.side | UINT64_C(1) << (NEED_SHIFT + position->need);
    Block *first = &table->blocks[slot->first];
    Block *const end = first + (slot->count + LANES - 1) / LANES;
    for (Block *block = end; block-- > first;) {
        const unsigned matches = block_matches(block, side, key.late);
        if (matches) {
            const int lane = 31 - __builtin_clz(matches);
            const uint64_t cards = block->mask[lane] & ((UINT64_C(1) << NEED_SHIFT) - 1);
            *proof = (Proof){block->side[lane] >> MADE_SHIFT, bits_scatter(cards, position->live)};
            if (end - block > FAR_BLOCKS) {
                table_bring_forward(table, block, lane, end);
            }
            return true;
        }
    }
    return false;
}

HOT void table_store(Transpositions *table, Key key, const Position *position, Proof proof) {
    const uint64_t every_need = (UINT64_C(2) << MOST_TABLE_TRICKS) - 1;
    const uint64_t unsettled = proof.made ? every_need & ~UINT64_C(1) << position->need
                                          : (UINT64_C(1) << position->need) - 1;
    Slot *slot = table_slot(table, key.shape);
    if (slot->count % LANES == 0) {
        slot = table_make_room(table, key.shape);
    }
    Block *block = &table->blocks[slot->first + slot->count / LANES];
    const uint32_t lane = slot->count++ % LANES;
    block->side[lane] = key.side | (uint64_t)proof.made << MADE_SHIFT;
    block->late[lane] = key.late;
    block->mask[lane] =
        bits_gather(ranks_and_above(proof.ranks), position->live) | unsettled << NEED_SHIFT;
}
