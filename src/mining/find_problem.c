#include "mining/find_problem.h"

#include "mining/candidates.h"
#include "mining/one_card_problem.h"
#include "mining/problem_filter.h"
#include "rules/deal.h"

enum { MUTATIONS = 12, DEALS_PER_DIG = 2500 };

/* An opponent is known to have none of a suit, or to have its best card. */
static void add_fact(Random *random, MinedPuzzle *ending) {
    const Play *play = &ending->opening;
    const CardSet theirs = play->hands[EAST] | play->hands[WEST];
    const Suit suit = card_suit(deal_draw(random, theirs));
    const Card top = cards_highest(cards_in(theirs, suit));
    const Seat holder = play_owner(play, top);
    const Seat other = seat_partner(holder);
    ending->concealment.facts[ending->concealment.count++] =
        cards_in(play->dealt[other], suit)
            ? fact_holds_card(holder, top)
            : (HandFact){.kind = LENGTH_IS, .seat = other, .suit = suit};
}

/* An ending that shows promise is changed a card at a time, for as long as it keeps that. */
static bool find_dummy(unsigned wanted, int cards, Solver *solver, Random *random,
                       MinedPuzzle *found) {
    Play parent = {0};
    Promise best = DULL;
    int patience = 0;
    for (int effort = 0; effort < DEALS_PER_DIG; effort++) {
        best = patience-- > 0 ? best : DULL;
        *found = (MinedPuzzle){.opening = best ? candidate_mutation(random, &parent)
                                               : candidate_from_deal(random, cards),
                               .concealment.hidden = OPPONENTS};
        if (wanted == 1U << PROBLEM_MARKED_CARD) {
            add_fact(random, found);
        }
        const Promise promise = try_dummy_problem(solver, wanted, found);
        if (promise == IS_PROBLEM) {
            return true;
        }
        effort += promise == TEMPTS ? cards * cards : 0;
        patience = promise > best ? MUTATIONS * (int)promise : patience;
        parent = promise >= best ? found->opening : parent;
        best = MAX(best, promise);
    }
    return false;
}

static bool find_counting(ProblemTheme theme, int cards, Solver *solver, Random *random,
                          MinedPuzzle *found) {
    for (int tried = 0; tried < 4 * DEALS_PER_DIG; tried++) {
        *found = (MinedPuzzle){0};
        found->opening = deal_played_down_to(random, cards, &found->turn_up);
        found->concealment =
            concealment_with_turn_up(&found->opening, ALL_BUT_SOUTH, found->turn_up);
        if (is_good_counting_problem(solver, theme, found)) {
            return true;
        }
    }
    return false;
}

static ProblemTheme theme_in_turn(ProblemTheme asked, int round) {
    switch (asked) {
    case PROBLEM_DUMMY:
        return (ProblemTheme)(PROBLEM_SAFETY_PLAY +
                              round % (PROBLEM_COUNT_TRUMPS - PROBLEM_SAFETY_PLAY));
    case PROBLEM_COUNTING:
        return round % 3 ? PROBLEM_COUNT_A_SUIT : PROBLEM_COUNT_TRUMPS;
    default:
        return asked;
    }
}

bool find_problem(const MiningOrder *order, int number, Solver *solver, Random *random,
                  MinedPuzzle *found) {
    static const int dummy_sizes[] = {4, 5, 3, 4, 6, 4, 5, 3, 4, 5, 7};
    static const int counting_sizes[] = {3, 4, 3, 4, 5};
    g_assert(number >= 0);
    const int kinds = PROBLEM_KINDS - PROBLEM_DUMMY;
    const bool mixed = order->problem_theme == PROBLEM_ANY;
    const int round = mixed ? number / kinds : number;
    const ProblemTheme theme = theme_in_turn(
        mixed ? (ProblemTheme)(PROBLEM_DUMMY + number % kinds) : order->problem_theme, round);
    const bool counts = theme >= PROBLEM_COUNT_TRUMPS;
    const int cards = order->cards ? order->cards
                      : counts     ? counting_sizes[(size_t)round % G_N_ELEMENTS(counting_sizes)]
                                   : dummy_sizes[(size_t)round % G_N_ELEMENTS(dummy_sizes)];
    /* Where no theme was asked for, the rare ones are taken whenever they turn up. */
    const unsigned rare = 1U << PROBLEM_SAFETY_PLAY | 1U << PROBLEM_THROW_IN;
    const unsigned wanted =
        1U << theme | (theme == order->problem_theme || theme == PROBLEM_MARKED_CARD ? 0 : rare);
    const bool good = theme == PROBLEM_ONE_CARD
                          ? find_one_card(order->library, round, solver, random, found)
                      : counts ? find_counting(theme, cards, solver, random, found)
                               : find_dummy(wanted, cards, solver, random, found);
    found->theme = THEMES;
    return good;
}
