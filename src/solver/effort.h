/* Counts a search's nodes, and stops it when its budget is spent or another thread cancels it. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t nodes;
    uint64_t last_node;
    atomic_bool cancelled;
    bool stopped;
} Effort;

/* Counts one node; false if the search must unwind. */
static inline bool effort_spend(Effort *effort) {
    if (effort->nodes >= effort->last_node ||
        atomic_load_explicit(&effort->cancelled, memory_order_relaxed)) {
        effort->stopped = true;
        return false;
    }
    effort->nodes++;
    return true;
}
