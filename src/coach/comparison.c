#include "coach/comparison.h"

#include <math.h>

/* Above this chance a holding is taken as read, since too few layouts lack it to test it by. */
static const double as_good_as_known = 0.85;
static const double too_remote = 0.2;
static const double least_link = 0.12;

enum { MOST_NAMED = 3, UNEXPLAINED = 4 };

double gain_goes_with(const Comparison *comparison, Holding holding) {
    const Forecast *forecast = &comparison->outlook->forecast;
    double share = 0;
    double mean = 0;
    double squares = 0;
    double products = 0;
    for (int i = 0; i < forecast->count; i++) {
        const double gain = gain_in_layout(comparison, i);
        const bool is_true = holding_is_true(holding, &forecast->layouts[i]);
        share += (double)is_true / forecast->count;
        mean += gain / forecast->count;
        squares += gain * gain / forecast->count;
        products += is_true * gain / forecast->count;
    }
    const double spread = share * (1 - share) * (squares - mean * mean);
    return spread > 1e-6 ? (products - share * mean) / sqrt(spread) : 0;
}

double chance_of_ruff(const Comparison *comparison, Seat seat, Suit suit) {
    const Reading *reading = comparison->reading;
    const Suit trump = comparison->view->trump;
    int count = 0;
    for (int i = 0; i < reading->count; i++) {
        const CardSet hand = reading->likely[i].hands[seat];
        count += !cards_in(hand, suit) && cards_in(hand, trump);
    }
    return (double)count / reading->count;
}

double best_chance_of_ruff(const Comparison *comparison, Seats seats, Suit suit) {
    double most = 0;
    FOR_EACH_SEAT (seat) {
        most = fmax(most, seats_have(seats, seat) ? chance_of_ruff(comparison, seat, suit) : 0);
    }
    return most;
}

CardSet possible_among(const Comparison *comparison, Seats seats) {
    CardSet cards = 0;
    FOR_EACH_SEAT (seat) {
        cards |= seats_have(seats, seat) ? comparison->reading->possible[seat] : 0;
    }
    return cards;
}

CardSet highest_few(CardSet cards) {
    while (cards_count(cards) > MOST_NAMED) {
        cards &= cards - 1;
    }
    return cards;
}

/* What the holding adds to the weights, or G_MININT if the layouts do not bear it out. */
static int support_from(const Comparison *comparison, Holding holding) {
    const double chance = chance_of(comparison, holding);
    const double link = gain_goes_with(comparison, holding);
    if (chance >= as_good_as_known) {
        return 1;
    }
    return chance < too_remote || link < least_link ? G_MININT
                                                    : (int)lround(4 * link + 3 * chance - 3);
}

/* The play has made it much likelier, in no way that a player could follow. */
static bool is_unexplained(const Comparison *comparison, const Inference *inference) {
    return !inference->certain && inference->clues[0].id == NO_FINDING &&
           inference->chance - reading_plain_odds(comparison->reading, inference->holding) >
               too_remote;
}

static void keep_if_weightier(Argument *kept, const Argument *argument, int weight) {
    if (weight > kept->weight) {
        *kept = *argument;
        kept->weight = weight;
    }
}

/* The words of these rest only on the trick, on the seat's own cards, and on evidence that is
 * stated. The others speak of chances that a faced hand may already have ruled out. */
static bool holds_with_a_dummy(const Comparison *comparison, Cause cause, CardSet named) {
    static const Cause sound[] = {UNDER_THEIR_CARD,
                                  UNDER_PARTNERS_CARD,
                                  PARTNER_HAS_WON,
                                  PARTNER_IS_AS_GOOD,
                                  LAST_HAND_TOO_HIGH,
                                  NEXT_HAND_CANNOT_BEAT,
                                  SECOND_HAND_UNDER_MARKED_CARD,
                                  LAST_HAND_DUCKED,
                                  THIRD_HAND_DUCKED,
                                  THIRD_HAND_MASTER_KEPT,
                                  LOSES_TO_MARKED_CARD,
                                  PARTNER_CANNOT_HELP,
                                  HONOUR_LEFT_TO_WIN,
                                  FINESSE_DECLINED,
                                  PARTNERS_TRICK_RUFFED,
                                  RUFF_DECLINED,
                                  MASTER_NOT_RUFFED,
                                  MASTER_THROWN,
                                  HIGHER_CARD_THROWN,
                                  VOID_BY_DISCARD,
                                  BOTH_CAN_RUFF,
                                  NOBODY_CAN_FOLLOW,
                                  OPPONENT_CAN_RUFF,
                                  PARTNER_RUFFS_FIRST,
                                  PARTNER_MADE_TO_RUFF,
                                  ONLY_OWN_TRUMPS_DRAWN,
                                  LAST_TRUMPS_SPENT,
                                  RUFFING_TRUMPS_LED,
                                  MASTER_HOLDER_LET_IN,
                                  RUFF_FOR_PARTNER,
                                  MASTER_DRAWS_TRUMPS,
                                  MASTER_KEEPS_LEAD,
                                  MASTER_UNSTOPPABLE,
                                  SINGLETON_FOR_RUFF};
    const View *view = comparison->view;
    if (cause == RUFF_HIGHER_THAN_NEEDED) {
        return view_is_last_to_play(view);
    }
    if (cause == RUFF_BEATEN || cause == RUFF_BEATEN_FOR_NOTHING || cause == THIRD_HAND_TOO_LOW ||
        cause == THIRD_HAND_NOT_MASTER) {
        return !(named & ~view_possible(view, comparison->left));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(sound); i++) {
        if (sound[i] == cause) {
            return true;
        }
    }
    return false;
}

/* The callers have most of the trumps. So their opponents seldom gain by a force or a long suit,
 * and they themselves lead trumps because of ruffs. A count of the other hands' trumps would take
 * in those of allies, and a suit that is nearly gone is ruffed before it is beaten or its second
 * winner made. */
static bool suits_the_side(const Comparison *comparison, Cause cause) {
    const View *view = comparison->view;
    const bool draws_trumps =
        card_suit(comparison->better) == view->trump && comparison->suit != view->trump;
    if ((cause == TRUMPS_LED_FROM_FEW && view_allies(view)) ||
        (cause == MASTER_THROWN && cards_count(view_equals(view, comparison->card)) > 1) ||
        (cause == MASTER_UNDERLED && view->trump != NO_SUIT && comparison->suit != view->trump &&
         out_in(view, comparison->suit) <= 2)) {
        return false;
    }
    if (!seats_have(view->contract.callers, view->seat)) {
        return cause != MASTER_FORCES && (cause != OWN_LONG_SUIT || view->trump == NO_SUIT);
    }
    return !(cause == MASTER_CASHED_ON_AIR && draws_trumps);
}

/* Some causes rest on what a first lead shows, and some on partner sitting between two opponents.
 */
static bool holds_in_a_contract(const Comparison *comparison, const Proposal *proposal) {
    const Cause cause = proposal->cause;
    const bool is_positional = cause == PARTNER_RUFFS_FIRST || cause == ONLY_OWN_TRUMPS_DRAWN ||
                               cause == HONOUR_LED_FOR_PARTNERS_RUFF;
    const bool needs_an_ally =
        proposal->rests_on[0].among && proposal->rests_on[0].seat == comparison->view->seat;
    return cause != THEIR_SUIT_LED && cause != LEAD_TO_PARTNERS_LENGTH && !needs_an_ally &&
           suits_the_side(comparison, cause) &&
           (!is_positional || view_has_partner(comparison->view));
}

void propose(Comparison *comparison, Proposal proposal, Finding facts) {
    const View *view = comparison->view;
    if ((view->dummy && !holds_with_a_dummy(comparison, proposal.cause, facts.cards)) ||
        (view_has_contract(view) && !holds_in_a_contract(comparison, &proposal))) {
        return;
    }
    Argument argument = {0};
    int support = 0;
    for (const Holding *holding = proposal.rests_on; holding < proposal.rests_on + MOST_EVIDENCE;
         holding++) {
        if (holding->among) {
            const int added = support_from(comparison, *holding);
            if (added == G_MININT) {
                return;
            }
            Inference *inference = &argument.evidence[argument.evidence_count++];
            *inference = infer(comparison->reading, *holding);
            const int net = added - (is_unexplained(comparison, inference) ? UNEXPLAINED : 0);
            support = holding == proposal.rests_on ? net : MIN(support, net);
        }
    }
    /* The doubtful fact comes last, where "if so" can refer to it. */
    if (argument.evidence_count == MOST_EVIDENCE &&
        argument.evidence[0].chance < argument.evidence[1].chance) {
        const Inference doubtful = argument.evidence[0];
        argument.evidence[0] = argument.evidence[1];
        argument.evidence[1] = doubtful;
    }
    facts.cause = proposal.cause;
    facts.card = comparison->card;
    facts.other = comparison->better;
    facts.suit = comparison->suit;
    facts.second = card_suit(comparison->better);
    facts.led = view->trick.count ? trick_suit(&view->trick) : facts.led;
    facts.trump = view->trump;
    facts.best = view->trick.best;
    facts.winner = view->trick.winner;
    facts.left = comparison->left;
    facts.right = comparison->right;
    argument.telling.facts = facts;
    Reason *reason = &comparison->reason;
    keep_if_weightier(&reason->flaw, &argument, proposal.flaw ? proposal.flaw + support : 0);
    keep_if_weightier(&reason->point, &argument, proposal.point ? proposal.point + support : 0);
}
