#include "games/solo_callers.h"

#include <glib.h>

#include "contracts/hand_worth.h"

/* The book's players defend less well than experts, most of all against a misère, so a call must be
 * made this often in the trials. */
static const double least_chance[SOLO_BIDS] = {
    [CALL_PROPOSE] = 0.6,         [CALL_ACCEPT] = 0.58,
    [CALL_SOLO] = 0.58,           [CALL_MISERE] = 0.7,
    [CALL_ABUNDANCE] = 0.6,       [CALL_ABUNDANCE_IN_TRUMPS] = 0.6,
    [CALL_MISERE_OUVERTE] = 0.85, [CALL_ABUNDANCE_DECLARED] = 0.85};

static Suit turned_suit(const Caller *caller) {
    return card_suit(caller->calls.turn_up);
}

/* Every ace and king, and every trump beyond two. */
static int novices_count(CardSet hand, Suit trump) {
    return cards_count(hand & (rank_cards(ACE) | rank_cards(KING))) +
           MAX(cards_count(cards_in(hand, trump)) - 2, 0);
}

static CallSet novices_calls(const Caller *caller) {
    const int count = novices_count(caller->hand, turned_suit(caller));
    const CardSet high = rank_cards(ACE) | rank_cards(KING) | rank_cards(QUEEN);
    return (unsigned)(count >= 4) << CALL_PROPOSE | (unsigned)(count >= 3) << CALL_ACCEPT |
           (unsigned)(count >= 5) << CALL_SOLO | (unsigned)!(caller->hand & high) << CALL_MISERE |
           (unsigned)(novices_count(caller->hand, best_other_trump(caller)) >= 9) << CALL_ABUNDANCE;
}

static bool has_only_winners(CardSet hand, int margin) {
    int gaps = 0;
    FOR_EACH_SUIT (suit) {
        const CardSet held = cards_in(hand, suit);
        const int tops = cards_count(cards_above(held, cards_highest(cards_in(~held, suit))));
        gaps += held && tops < cards_count(held)
                    ? MIN(cards_count(held), HAND_SIZE - cards_count(held)) - tops
                    : 0;
    }
    return gaps <= margin;
}

/* The calls that the hand is good for by rules of thumb, or is within `margin` tenths of. */
static CallSet calls_by_count(const Caller *caller, int margin) {
    const int tricks = likely_tricks(caller->hand, turned_suit(caller)) + margin;
    const int danger = danger_in_hand(caller->hand) - margin / 2;
    return (unsigned)(tricks >= 35) << CALL_PROPOSE |
           (unsigned)(margin || is_worth_accepting(caller->hand, turned_suit(caller)))
               << CALL_ACCEPT |
           (unsigned)(tricks >= 47) << CALL_SOLO | (unsigned)(danger <= 6) << CALL_MISERE |
           (unsigned)(likely_tricks(caller->hand, best_other_trump(caller)) + margin >= 88)
               << CALL_ABUNDANCE |
           (unsigned)(tricks >= 88) << CALL_ABUNDANCE_IN_TRUMPS |
           (unsigned)(danger_in_hand(caller->hand) <= margin / 8) << CALL_MISERE_OUVERTE |
           (unsigned)has_only_winners(caller->hand, margin / 8) << CALL_ABUNDANCE_DECLARED;
}

void try_calls(Prospects *prospects, const Caller *caller, CallSet tried,
               const Forecaster *forecaster) {
    int count = 0;
    g_autofree Hands *layouts =
        tried & ~(1U << CALL_PASS) ? layouts_for_caller(caller, forecaster, &count) : NULL;
    for (Call call = CALL_PASS; call < (Call)SOLO_CALLS; call++) {
        prospects->of[call] = call != CALL_PASS && calls_have(tried, call)
                                  ? prospect_of(caller, call, layouts, count)
                                  : (Prospect){0};
    }
}

Call best_call(const Prospects *prospects, const Caller *caller) {
    const CallSet legal = auction_legal(&caller->auction);
    Call best = (Call)__builtin_ctz(legal);
    for (Call call = CALL_PROPOSE; call < (Call)SOLO_CALLS; call++) {
        const Prospect *prospect = &prospects->of[call];
        const bool is_sound = call >= SOLO_BIDS || prospect->chance >= least_chance[call];
        if (calls_have(legal, call) && prospect->trials && is_sound &&
            (best == CALL_PASS || prospect->points > prospects->of[best].points)) {
            best = call;
        }
    }
    return best;
}

Call solo_call_at(Level level, const Caller *caller, const Forecaster *forecaster) {
    enum { WORTH_A_TRIAL = 16 };
    const CallSet legal = auction_legal(&caller->auction);
    const bool naming = !calls_have(legal, CALL_PASS);
    if (level == LEVEL_EXPERT) {
        Prospects prospects;
        try_calls(&prospects, caller,
                  naming ? legal : legal & calls_by_count(caller, WORTH_A_TRIAL), forecaster);
        return best_call(&prospects, caller);
    }
    if (naming) {
        return (Call)(CALL_NAMING_TRUMPS + best_other_trump(caller));
    }
    const CallSet wanted =
        legal & (level == LEVEL_NOVICE ? novices_calls(caller) : calls_by_count(caller, 0));
    return wanted ? (Call)g_bit_nth_msf(wanted, -1) : CALL_PASS;
}
