#include "games/solo_prospects.h"

#include <glib.h>

#include "contracts/hand_worth.h"
#include "players/book_playout.h"
#include "players/likely_layouts.h"

enum { TRIALS = 400, TENTHS_TO_ACCEPT = 29 };

bool is_worth_accepting(CardSet hand, Suit trump) {
    return likely_tricks(hand, trump) >= TENTHS_TO_ACCEPT;
}

Suit best_other_trump(const Caller *caller) {
    Suit best = NO_SUIT;
    FOR_EACH_SUIT (suit) {
        if (suit != card_suit(caller->calls.turn_up) &&
            (best == NO_SUIT ||
             likely_tricks(caller->hand, suit) > likely_tricks(caller->hand, best))) {
            best = suit;
        }
    }
    return best;
}

static View view_under(const Caller *caller, const Undertaking *undertaking) {
    const PublicFacts known = {
        .pack = WHOLE_PACK, .turn_up = undertaking->turn_up, .contract = undertaking->contract};
    return view_start(caller->seat, caller->hand, undertaking->trump, undertaking->leader,
                      seating_for(undertaking->contract.callers), known);
}

Hands *layouts_for_caller(const Caller *caller, const Forecaster *forecaster, int *count) {
    const Undertaking any = undertaking_of(&caller->calls, CALL_SOLO, 1U << caller->seat, NO_SUIT);
    const View view = view_under(caller, &any);
    *count = forecaster->most_layouts ? forecaster->most_layouts : TRIALS;
    Hands *layouts = g_new(Hands, *count);
    infer_layouts(&view, forecaster->seed, layouts, *count);
    return layouts;
}

/* None if nobody would accept the proposal. */
static Seats callers_in(const Caller *caller, Call bid, const Hands *layout) {
    const Seats own = 1U << caller->seat;
    for (int places = 1; places < SEATS && bid == CALL_PROPOSE; places++) {
        const Seat seat = seat_after(caller->seat, places);
        if (auction_may_accept(&caller->auction, &caller->calls, seat) &&
            is_worth_accepting(layout->hands[seat], card_suit(caller->calls.turn_up))) {
            return own | 1U << seat;
        }
    }
    return bid == CALL_PROPOSE ? 0 : bid == CALL_ACCEPT ? own | caller->auction.holders : own;
}

static void add_trial(Prospect *prospect, const Caller *caller, Call bid, const View *table) {
    const Seats callers = table->contract.callers;
    int taken = 0;
    for (const Trick *trick = table->tricks; trick < table->tricks + table->trick_count; trick++) {
        taken += seats_have(callers, trick->winner);
        prospect->wins[trick->best] += (float)(trick->winner == caller->seat);
        prospect->partners_tricks +=
            trick->winner != caller->seat && seats_have(callers, trick->winner);
    }
    int payments[SEATS];
    solo_settle(bid, callers, taken, payments);
    prospect->trials++;
    prospect->chance += payments[caller->seat] > 0;
    prospect->points += payments[caller->seat];
}

Prospect prospect_of(const Caller *caller, Call call, const Hands *layouts, int count) {
    const Call bid = bid_of(call);
    const Suit named =
        call >= CALL_NAMING_TRUMPS ? (Suit)(call - CALL_NAMING_TRUMPS) : best_other_trump(caller);
    Undertaking undertaking = undertaking_of(&caller->calls, bid, 1U << caller->seat, named);
    Prospect prospect = {.trump = undertaking.trump};
    for (const Hands *layout = layouts; layout < layouts + count; layout++) {
        undertaking.contract.callers = callers_in(caller, bid, layout);
        if (undertaking.contract.callers) {
            View table = view_under(caller, &undertaking);
            play_out_by_the_book(&table, layout->hands);
            add_trial(&prospect, caller, bid, &table);
        }
    }
    const int trials = MAX(prospect.trials, 1);
    prospect.chance /= trials;
    prospect.partners_tricks /= trials;
    prospect.points /= count;
    FOR_EACH_CARD (card, caller->hand) {
        prospect.wins[card] /= (float)trials;
    }
    return prospect;
}
