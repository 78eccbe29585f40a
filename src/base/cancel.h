/* The one way to stop work from another thread. Searches that were given the token return soon, and
 * a store that was given it writes nothing. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

typedef struct {
    atomic_bool requested;
} Cancel;

/* A NULL token is never requested. */
static inline bool cancel_is_requested(const Cancel *cancel) {
    return cancel && atomic_load_explicit(&cancel->requested, memory_order_relaxed);
}

static inline void cancel_set(Cancel *cancel, bool requested) {
    atomic_store(&cancel->requested, requested);
}
