/* The two-handed search. With 26 cards at most, exact positions in relative ranks are few enough
 * that no patterns are needed. */
#pragma once

#include "rules/play.h"
#include "solver/effort.h"

enum { DUEL_MEMORY_BITS = 17 };

/* Each entry is a position's key above the bounds on its leader's tricks. The key is complete, so
 * entries hold across deals and are never cleared. */
typedef struct {
    uint64_t entries[1 << DUEL_MEMORY_BITS];
} DuelMemory;

/* Whether the player to move can take `need` tricks. Meaningless if the effort is stopped. */
bool duel_reaches(DuelMemory *memory, Effort *effort, const Play *play, int need);
