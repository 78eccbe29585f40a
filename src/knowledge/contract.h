/* What one or two players have undertaken against the rest, and what the calls have shown. */
#pragma once

#include "cards/card.h"

/* Of a hand as it was dealt. All zero, it says nothing. */
typedef struct {
    uint8_t least; /* likely tricks, in tenths */
    uint8_t most;
    uint8_t trump; /* the Suit that they are counted with */
    bool is_low;   /* it is fit for a misère */
} CallPromise;

typedef struct {
    Seats callers;   /* none in a game without contracts */
    int tricks;      /* that they must take; 0 in a misère, where they must take none */
    bool is_exposed; /* the caller's hand lies face up after the first trick */
    CallPromise promises[SEATS];
} Contract;

static inline bool contract_is_misere(const Contract *contract) {
    return contract->callers && contract->tricks == 0;
}

/* The seat whose hand lies face up after so many tricks, or none. */
static inline Seats contract_faced(const Contract *contract, int tricks_done) {
    return contract->is_exposed && tricks_done > 0 ? contract->callers : 0;
}
