/* The two-handed search. With 26 cards at most, exact positions in relative ranks are few enough
 * that no patterns are needed. */
#pragma once

#include "rules/play.h"
#include "solver/node_budget.h"

enum { TWO_HAND_TABLE_BITS = 17 };

/* Each entry is a position's key above the bounds on its leader's tricks. The key is complete, so
 * entries hold across deals and are never cleared. */
typedef struct {
    uint64_t entries[1 << TWO_HAND_TABLE_BITS];
} TwoHandTable;

/* Whether the player to move can take `need` tricks. Meaningless if the budget is stopped. */
bool two_hand_search(TwoHandTable *memory, NodeBudget *budget, const Play *play, int need);
