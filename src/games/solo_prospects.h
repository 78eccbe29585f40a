/* What each call of Solo Whist can expect, in trial deals that fit the calls so far and that the
 * book plays out for every seat. */
#pragma once

#include "games/solo_calls.h"

/* All that a seat knows at its turn to call. */
typedef struct {
    Seat seat;
    CardSet hand;
    Calls calls;
    Auction auction;
} Caller;

typedef struct {
    Suit trump;
    int trials;    /* for a proposal, those in which it is accepted */
    double chance; /* of making it */
    double points; /* to the caller; for a proposal, counting the deals in which it lapses */
    double partners_tricks;
    float
        wins[SUITS * BITS_PER_SUIT]; /* by card of the hand: the share of trials in which it wins */
} Prospect;

/* `call` is any but a pass. */
Prospect prospect_of(const Caller *caller, Call call, const Hands *layouts, int count);

/* The caller frees them. */
Hands *layouts_for_caller(const Caller *caller, const Forecaster *forecaster, int *count);

/* The suit other than the turn-up's in which the hand is worth most. */
Suit best_other_trump(const Caller *caller);

/* The book's test for joining a proposal. */
bool is_worth_accepting(CardSet hand, Suit trump);
