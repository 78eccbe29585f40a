#include "games/solo_calls.h"

#include <string.h>

const Bid solo_bids[SOLO_BIDS] = {
    [CALL_PASS] = {"Pass", "pass", 0, 0, false},
    [CALL_PROPOSE] = {"Propose", "proposal", 8, 1, true},
    [CALL_ACCEPT] = {"Accept", "prop and cop", 8, 1, true},
    [CALL_SOLO] = {"Solo", "solo", 5, 1, true},
    [CALL_MISERE] = {"Misère", "misère", 0, 2, false},
    [CALL_ABUNDANCE] = {"Abundance", "abundance", 9, 3, true},
    [CALL_ABUNDANCE_IN_TRUMPS] = {"Abundance in trumps", "abundance in trumps", 9, 3, true},
    [CALL_MISERE_OUVERTE] = {"Misère ouverte", "misère ouverte", 0, 4, false},
    [CALL_ABUNDANCE_DECLARED] = {"Abundance declared", "abundance declared", 13, 6, false},
};

/* In tenths of a trick: what a sound player has for each call, and at most for a first pass. */
static const uint8_t least_for[SOLO_BIDS] = {
    [CALL_PROPOSE] = 33, [CALL_ACCEPT] = 27, [CALL_SOLO] = 43, [CALL_ABUNDANCE_IN_TRUMPS] = 80};
static const uint8_t most_for_passing[SOLO_BIDS] = {
    [CALL_PASS] = 37, [CALL_PROPOSE] = 32, [CALL_ACCEPT] = 47};
enum { MOST_FOR_A_PARTNER = 55 };

static Seat eldest_of(const Calls *calls) {
    return seat_after(calls->dealer, 1);
}

bool auction_may_accept(const Auction *auction, const Calls *calls, Seat seat) {
    return !seats_have(auction->passed, seat) ||
           (seat == eldest_of(calls) && !auction->eldest_has_declined);
}

/* A proposer whom nobody accepts comes last. */
static Seat next_to_call(const Auction *auction, const Calls *calls, Seat last) {
    const bool proposed = auction->highest == CALL_PROPOSE;
    for (int places = 1; places <= SEATS; places++) {
        const Seat seat = seat_after(last, places);
        if (!seats_have(auction->holders, seat) &&
            (proposed ? auction_may_accept(auction, calls, seat)
                      : !seats_have(auction->passed, seat))) {
            return seat;
        }
    }
    const bool must_name = auction->highest == CALL_ABUNDANCE && auction->named == NO_SUIT;
    return proposed || must_name ? seats_first(auction->holders) : NO_SEAT;
}

static void pass(Auction *auction, const Calls *calls, CallPromise *promise) {
    const Seat seat = auction->turn;
    if (auction->highest == CALL_PROPOSE && seats_have(auction->holders, seat)) {
        auction->highest = CALL_PASS;
        auction->holders = 0;
    } else if (!promise->least && !promise->is_low) {
        promise->most = most_for_passing[auction->highest];
    }
    auction->eldest_has_declined |= seat == eldest_of(calls) && auction->highest == CALL_PROPOSE;
    auction->passed |= 1U << seat;
}

static void apply(Auction *auction, const Calls *calls, Call call) {
    const Seat seat = auction->turn;
    CallPromise *promise = &auction->promises[seat];
    if (call == CALL_PASS) {
        pass(auction, calls, promise);
    } else if (call >= CALL_NAMING_TRUMPS) {
        auction->named = (Suit)(call - CALL_NAMING_TRUMPS);
        *promise = (CallPromise){.least = least_for[CALL_ABUNDANCE_IN_TRUMPS],
                                 .trump = (uint8_t)auction->named};
    } else {
        auction->highest = call;
        auction->holders = (call == CALL_ACCEPT ? auction->holders : 0) | 1U << seat;
        *promise = (CallPromise){least_for[call], call <= CALL_ACCEPT ? MOST_FOR_A_PARTNER : 0,
                                 promise->trump, solo_bids[call].tricks == 0};
    }
    auction->turn = next_to_call(auction, calls, seat);
}

Auction auction_of(const Calls *calls) {
    Auction auction = {.named = NO_SUIT, .turn = eldest_of(calls)};
    FOR_EACH_SEAT (seat) {
        auction.promises[seat].trump = (uint8_t)card_suit(calls->turn_up);
    }
    for (int i = 0; i < calls->count; i++) {
        apply(&auction, calls, calls->made[i]);
    }
    return auction;
}

static CallSet bids_from(Call least) {
    return (1U << SOLO_BIDS) - (1U << least);
}

CallSet auction_legal(const Auction *auction) {
    const CallSet passing = 1U << CALL_PASS;
    if (auction->turn == NO_SEAT) {
        return 0;
    }
    if (seats_have(auction->holders, auction->turn)) {
        return auction->highest == CALL_PROPOSE ? passing | bids_from(CALL_SOLO)
                                                : (1U << SOLO_CALLS) - (1U << CALL_NAMING_TRUMPS);
    }
    if (seats_have(auction->passed, auction->turn)) {
        return passing | 1U << CALL_ACCEPT;
    }
    const CallSet higher = bids_from(auction->highest + 1);
    return passing | (auction->highest == CALL_PASS ? higher & ~(1U << CALL_ACCEPT) : higher);
}

/* The turn-up is placed by the dealer's seat, which a caller who leads out of turn would hide. */
Undertaking undertaking_of(const Calls *calls, Call bid, Seats callers, Suit named) {
    const bool declared = bid == CALL_ABUNDANCE_DECLARED;
    Undertaking undertaking = {
        .contract = {callers, solo_bids[bid].tricks, bid == CALL_MISERE_OUVERTE, {{0}}},
        .trump = declared || solo_bids[bid].tricks == 0 ? NO_SUIT
                 : bid == CALL_ABUNDANCE                ? named
                                                        : card_suit(calls->turn_up),
        .leader = declared ? seats_first(callers) : eldest_of(calls),
        .turn_up = declared ? NO_CARD : calls->turn_up};
    const Auction auction = auction_of(calls);
    memcpy(undertaking.contract.promises, auction.promises, sizeof auction.promises);
    return undertaking;
}

int solo_stake(Call bid, int tricks_taken) {
    const Bid *terms = &solo_bids[bid];
    const bool made = terms->tricks ? tricks_taken >= terms->tricks : tricks_taken == 0;
    return (made ? 1 : -1) * terms->units * POINTS_IN_A_UNIT +
           (terms->counts_each_trick ? tricks_taken - terms->tricks : 0);
}

void solo_settle(Call bid, Seats callers, int tricks_taken, int payments[SEATS]) {
    const int stake = callers ? solo_stake(bid, tricks_taken) : 0;
    FOR_EACH_SEAT (seat) {
        payments[seat] = !seats_have(callers, seat)  ? -stake
                         : seats_count(callers) == 1 ? (SEATS - 1) * stake
                                                     : stake;
    }
}
