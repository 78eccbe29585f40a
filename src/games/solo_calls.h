/* The calls of Solo Whist: who may make which, the contract that results, and what it pays. */
#pragma once

#include "games/calling.h"

/* The bids ascend. After an abundance, its caller names trumps with one of the last four. */
enum {
    CALL_PASS,
    CALL_PROPOSE,
    CALL_ACCEPT,
    CALL_SOLO,
    CALL_MISERE,
    CALL_ABUNDANCE,
    CALL_ABUNDANCE_IN_TRUMPS,
    CALL_MISERE_OUVERTE,
    CALL_ABUNDANCE_DECLARED,
    SOLO_BIDS,
    CALL_NAMING_TRUMPS = SOLO_BIDS,
    SOLO_CALLS = CALL_NAMING_TRUMPS + SUITS,
};

/* A unit is six points, so that a trick over or under is one. */
enum { POINTS_IN_A_UNIT = 6 };

typedef struct {
    const char *label;
    const char *name; /* within a sentence */
    int tricks;
    int units;
    bool counts_each_trick;
} Bid;

extern const Bid solo_bids[SOLO_BIDS];

/* To name trumps is part of an abundance. */
static inline Call bid_of(Call call) {
    return call >= CALL_NAMING_TRUMPS ? CALL_ABUNDANCE : call;
}

/* How the calling stands. */
typedef struct {
    Call highest;
    Seats holders; /* of the highest call */
    Seats passed;
    bool eldest_has_declined;
    Suit named;
    Seat turn; /* NO_SEAT once it is over */
    CallPromise promises[SEATS];
} Auction;

Auction auction_of(const Calls *calls);
CallSet auction_legal(const Auction *auction);

/* Whether `seat` could accept a proposal, if it came round to him. */
bool auction_may_accept(const Auction *auction, const Calls *calls, Seat seat);

/* What `bid` by `callers` is played for. `named` is the suit of an abundance. */
typedef struct {
    Contract contract;
    Suit trump;
    Seat leader;
    Card turn_up;
} Undertaking;

Undertaking undertaking_of(const Calls *calls, Call bid, Seats callers, Suit named);

/* In points: what a caller gets from each player with whom he settles, or pays if it is negative.
 */
int solo_stake(Call bid, int tricks_taken);

/* What each seat gains. */
void solo_settle(Call bid, Seats callers, int tricks_taken, int payments[SEATS]);
