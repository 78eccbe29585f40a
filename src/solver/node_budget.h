/* Counts a search's nodes, and stops it when its budget is spent or another thread cancels it. */
#pragma once

#include <stdint.h>

#include "base/cancel.h"

typedef struct {
    uint64_t nodes;
    uint64_t last_node;
    const Cancel *cancel;
    bool stopped;
} NodeBudget;

/* Counts one node; false if the search must unwind. */
static inline bool budget_spend(NodeBudget *budget) {
    if (budget->nodes >= budget->last_node || cancel_is_requested(budget->cancel)) {
        budget->stopped = true;
        return false;
    }
    budget->nodes++;
    return true;
}
