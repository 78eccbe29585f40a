#include "games/solo_call_coach.h"

#include <glib.h>
#include <math.h>

#include "contracts/hand_worth.h"
#include "games/solo_callers.h"

/* A call is a mistake if it usually fails, and a pass or a low call if it gives up so many points
 * by a call that is usually made. */
static const double usually_fails = 0.38;
static const double usually_made = 0.72;
static const double points_worth_having = 3;

static const double worth_a_mention = 0.08;

static double tricks_in(const Prospect *prospect, CardSet cards) {
    double tricks = 0;
    FOR_EACH_CARD (card, cards) {
        tricks += prospect->wins[card];
    }
    return tricks;
}

/* The trials alone credit trumps with ruffs that good defence would not give, so a suit counts for
 * the mean of those and the rules of thumb. Its halves add up to the rounded whole. */
static int halves_by_suit(const Prospect *prospect, CardSet hand, int halves[SUITS]) {
    double exact[SUITS];
    double sum = 0;
    FOR_EACH_SUIT (suit) {
        exact[suit] = tricks_in(prospect, cards_in(hand, suit)) +
                      likely_tricks_in(hand, suit, prospect->trump) / 10.0;
        sum += exact[suit];
    }
    const int total = (int)lround(sum);
    for (int given = 0; given < total; given++) {
        Suit neediest = SPADES;
        FOR_EACH_SUIT (suit) {
            neediest =
                exact[suit] - halves[suit] > exact[neediest] - halves[neediest] ? suit : neediest;
        }
        halves[neediest]++;
    }
    return total;
}

static Finding tricks_of_suit(const Prospect *prospect, CardSet held, int halves) {
    const Suit suit = card_suit(cards_lowest(held));
    CardSet high = 0;
    FOR_EACH_CARD (card, held) {
        const bool counts = suit == prospect->trump ||
                            tricks_in(prospect, cards_touching(held, ~held & WHOLE_PACK, card)) >=
                                2 * worth_a_mention;
        high |= counts && card_rank(card) >= JACK ? card_bit(card) : 0;
    }
    const bool by_length =
        cards_count(held) > cards_count(high) &&
        (suit == prospect->trump || halves > 2 * cards_count(high) ||
         (high && cards_count(held) >= 5 && card_rank(cards_lowest(high)) < KING));
    return FINDING(!halves     ? NO_FINDING
                   : !high     ? TRICKS_FROM_SUIT
                   : by_length ? TRICKS_FROM_SUIT_HEADED
                               : TRICKS_FROM_CARDS,
                   .number = halves, .suit = suit, .trump = prospect->trump, .cards = high,
                   .count = cards_count(held));
}

static Findings tell_count(const Prospect *prospect, CardSet hand, Call call) {
    int halves[SUITS] = {0};
    const int total = halves_by_suit(prospect, hand, halves);
    Findings told = ONLY(
        FINDING(total ? (bid_of(call) == CALL_ABUNDANCE ? LIKELY_TRICKS_IN_SUIT : LIKELY_TRICKS)
                      : NO_LIKELY_TRICK,
                .number = total, .suit = prospect->trump));
    for (int i = 0; i < SUITS; i++) {
        const Suit suit = (Suit)((prospect->trump + (unsigned)i) % SUITS);
        findings_add(&told, tricks_of_suit(prospect, cards_in(hand, suit), halves[suit]));
    }
    told.items[0].parts = told.count - 1;
    return told;
}

/* The card that is most often caught, in the suit that most often is. */
static Card chief_danger(const Prospect *prospect, CardSet hand) {
    Suit worst = card_suit(cards_first(hand));
    FOR_EACH_SUIT (suit) {
        worst =
            tricks_in(prospect, cards_in(hand, suit)) > tricks_in(prospect, cards_in(hand, worst))
                ? suit
                : worst;
    }
    const CardSet held = cards_in(hand, worst);
    Card caught = cards_lowest(held);
    FOR_EACH_CARD (card, held) {
        caught = prospect->wins[card] > prospect->wins[caught] ? card : caught;
    }
    return caught;
}

static Finding tell_low_cards(CardSet hand) {
    CardSet lowest = 0;
    bool all_are_low = true;
    FOR_EACH_SUIT (suit) {
        if (cards_in(hand, suit)) {
            const Card card = cards_lowest(cards_in(hand, suit));
            lowest |= card_bit(card);
            all_are_low &= card_rank(card) <= TWO + 3;
        }
    }
    return FINDING(all_are_low ? LOW_IN_EVERY_SUIT : NO_FINDING, .cards = lowest);
}

static Findings tell_danger(const Prospect *prospect, CardSet hand) {
    const Card caught = chief_danger(prospect, hand);
    const CardSet held = cards_in(hand, card_suit(caught));
    const int lower = cards_count(cards_below(held, caught));
    if (tricks_in(prospect, held) < worth_a_mention) {
        return ONLY(FINDING(NO_SUIT_IN_DANGER));
    }
    Findings told = {0};
    findings_add(&told,
                 prospect->chance >= usually_made ? tell_low_cards(hand) : FINDING(NO_FINDING));
    ADD_FINDING(&told, lower ? DANGER_ABOVE_LOW_CARDS : DANGER_IN_LOWEST_CARD,
                .suit = card_suit(caught), .card = caught, .count = lower,
                .total = cards_count(cards_below(~hand & WHOLE_PACK, caught)));
    return told;
}

static Findings tell_hand(const Prospect *prospect, const Caller *caller, Call call) {
    return solo_bids[bid_of(call)].tricks ? tell_count(prospect, caller->hand, call)
                                          : tell_danger(prospect, caller->hand);
}

/* What the pair takes in the trials beyond this hand's count, so that the two add up. */
static int partners_halves(const Prospect *prospect, CardSet hand) {
    return (int)lround(2 * (prospect->partners_tricks + tricks_in(prospect, hand))) -
           halves_by_suit(prospect, hand, (int[SUITS]){0});
}

static Finding tell_chance(const Prospect *prospect, CardSet hand, Call call) {
    const Bid *bid = &solo_bids[bid_of(call)];
    const int tenths = (int)lround(10 * prospect->chance);
    const FindingId id = !prospect->trials      ? NOBODY_WOULD_ACCEPT
                         : call == CALL_PROPOSE ? PROPOSAL_NEEDS
                         : call == CALL_ACCEPT  ? ACCEPTANCE_NEEDS
                         : bid->tricks          ? CALL_NEEDS
                                                : CALL_NEEDS_NONE;
    return FINDING(id, .words = bid->name, .count = bid->tricks, .total = tenths,
                   .number = partners_halves(prospect, hand),
                   .also = tenths == 0    ? MADE_HARDLY_EVER
                           : tenths == 1  ? MADE_ONCE_IN_TEN
                           : tenths == 10 ? MADE_NEARLY_ALWAYS
                                          : MADE_SO_OFTEN);
}

static Findings tell_prospect(const Prospects *prospects, const Caller *caller, Call call) {
    Findings told =
        prospects->of[call].trials ? tell_hand(&prospects->of[call], caller, call) : (Findings){0};
    findings_add(&told, tell_chance(&prospects->of[call], caller->hand, call));
    return told;
}

/* The likeliest of the calls that are for tricks, or of those that are not; a pass if there is
 * none. */
static Call nearest_call(const Prospects *prospects, CallSet legal, bool for_tricks) {
    Call nearest = CALL_PASS;
    for (Call call = CALL_PROPOSE; call < (Call)SOLO_BIDS; call++) {
        const Prospect *prospect = &prospects->of[call];
        const bool is_nearer = nearest == CALL_PASS ||
                               prospect->chance > prospects->of[nearest].chance + worth_a_mention;
        if (calls_have(legal, call) && prospect->trials &&
            (solo_bids[call].tricks > 0) == for_tricks && is_nearer) {
            nearest = call;
        }
    }
    return nearest;
}

static Findings tell_shortfall(const Prospects *prospects, const Caller *caller, Call call) {
    Findings told = tell_prospect(prospects, caller, call);
    ADD_FINDING(&told, prospects->of[call].chance >= usually_fails ? TOO_NEAR_EVEN : NO_FINDING);
    return told;
}

/* A misère is mentioned if it is the next call up, or has some chance. */
static Findings tell_why_to_pass(const Prospects *prospects, const Caller *caller) {
    const CallSet legal = auction_legal(&caller->auction);
    const Call high = nearest_call(prospects, legal, true);
    const Call low = nearest_call(prospects, legal, false);
    const bool low_is_near = low != CALL_PASS && prospects->of[low].chance > 2 * worth_a_mention;
    if (high == CALL_PASS ||
        (low_is_near && prospects->of[low].chance > prospects->of[high].chance)) {
        return low == CALL_PASS ? ONLY(FINDING(NO_CALL_IS_LEFT))
                                : tell_shortfall(prospects, caller, low);
    }
    Findings told = tell_shortfall(prospects, caller, high);
    ADD_FINDING(&told, low != CALL_PASS && low < high ? TOO_HIGH_FOR_MISERE : NO_FINDING,
                .card = chief_danger(&prospects->of[low], caller->hand));
    return told;
}

static Finding tell_instead(const Prospects *prospects, Call best, Call call) {
    const Prospect *better = &prospects->of[best];
    const bool pays_more = call != CALL_PASS && prospects->of[call].chance >= usually_fails;
    return FINDING(best == CALL_PASS            ? PASS_INSTEAD
                   : best >= CALL_NAMING_TRUMPS ? NAME_INSTEAD
                   : pays_more                  ? CALL_PAYS_MORE
                                                : CALL_INSTEAD,
                   .words = solo_bids[bid_of(best)].label, .suit = better->trump,
                   .count = (int)lround(better->points),
                   .total = (int)lround(prospects->of[call].points));
}

static CallVerdict verdict_on(const Prospects *prospects, const Caller *caller, Call best,
                              Call call) {
    const Prospect *own = &prospects->of[call];
    const Prospect *better = &prospects->of[best];
    const bool overreaches = call != CALL_PASS && own->trials && own->chance < usually_fails &&
                             better->points - own->points >= 1;
    const bool underrates =
        best != CALL_PASS && better->chance >= usually_made &&
        better->points - own->points >=
            (call == CALL_PASS ? points_worth_having / 2 : 2 * points_worth_having);
    CallVerdict verdict = {call == best                ? CALL_IS_GOOD
                           : overreaches || underrates ? CALL_IS_MISTAKE
                                                       : CALL_IS_CLOSE,
                           {.count = 0}};
    const Call told =
        call == CALL_PASS || (underrates && !overreaches && best > call) ? best : call;
    verdict.reason = told == CALL_PASS ? tell_why_to_pass(prospects, caller)
                                       : tell_prospect(prospects, caller, told);
    const bool might_go_alone = (call == CALL_PROPOSE || call == CALL_ACCEPT) && call == best &&
                                prospects->of[CALL_SOLO].chance >= usually_fails / 2;
    if (might_go_alone) {
        Finding alone = tell_chance(&prospects->of[CALL_SOLO], caller->hand, CALL_SOLO);
        alone.id = CHANCE_ALONE;
        findings_add(&verdict.reason, alone);
    }
    if (verdict.grade == CALL_IS_MISTAKE) {
        findings_add(&verdict.reason, tell_instead(prospects, best, call));
        Finding chance = best != CALL_PASS && told != best ? tell_chance(better, caller->hand, best)
                                                           : FINDING(NO_FINDING);
        /* The tricks just counted were for another call, so a partner's cannot be added to them. */
        chance.id =
            chance.id == PROPOSAL_NEEDS || chance.id == ACCEPTANCE_NEEDS ? PAIR_NEEDS : chance.id;
        findings_add(&verdict.reason, chance);
    }
    ADD_FINDING(&verdict.reason,
                verdict.grade != CALL_IS_CLOSE ? NO_FINDING
                : best >= CALL_NAMING_TRUMPS   ? CLOSE_TO_ANOTHER_SUIT
                                               : CLOSE_TO_ANOTHER_CALL,
                .words = solo_bids[bid_of(best)].label, .suit = better->trump);
    return verdict;
}

void weigh_solo_calls(CallOpinion *opinion, const Caller *caller, const Forecaster *forecaster) {
    const CallSet legal = auction_legal(&caller->auction);
    Prospects prospects;
    try_calls(&prospects, caller, legal, forecaster);
    opinion->choice = best_call(&prospects, caller);
    const Call telling =
        opinion->choice == CALL_PASS ? nearest_call(&prospects, legal, true) : opinion->choice;
    opinion->hint = telling == CALL_PASS ? ONLY(FINDING(NO_CALL_IS_LEFT))
                                         : tell_hand(&prospects.of[telling], caller, telling);
    for (Call call = CALL_PASS; call < (Call)SOLO_CALLS; call++) {
        if (calls_have(legal, call)) {
            opinion->verdicts[call] = verdict_on(&prospects, caller, opinion->choice, call);
        }
    }
}
