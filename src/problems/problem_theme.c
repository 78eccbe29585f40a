#include "problems/problem_theme.h"

static bool throws_in(const Telling *point) {
    return (point->facts.cause == THROW_IN_MISSED || point->facts.cause == DUCK_MISSED ||
            point->facts.cause == EXIT_LEFT || point->facts.cause == EXIT_SPENT ||
            point->facts.cause == NO_CAUSE) &&
           point->clause.id >= GAIN_LEAD_AWAY && point->clause.id <= GAIN_RUFF_AND_DISCARD_OR_WORSE;
}

static bool is_ruffed(Cause cause) {
    return cause >= WINNER_RUFFED && cause <= RUFFED_TOO_LOW;
}

ProblemTheme dummy_theme(const Problem *problem, const SureExplanation *first) {
    const Explanation *account = &first->in_layout;
    const Suit suit = card_suit(account->right_card);
    bool is_one_suit = card_suit(account->wrong_card) == suit;
    for (int i = 0; i < first->naming.count; i++) {
        is_one_suit = is_one_suit && holding_suit(first->naming.conditions[i]) == suit;
    }
    const bool draws = account->point.facts.cause == TRUMP_LEFT_OUT ||
                       account->point.facts.cause == TRUMPS_LEFT_OUT;
    const bool leads = problem->play.trick.count == 0;
    return first->clues.count                              ? PROBLEM_MARKED_CARD
           : throws_in(&account->point)                    ? PROBLEM_THROW_IN
           : draws || is_ruffed(account->flaw.facts.cause) ? PROBLEM_AVOID_A_RUFF
           : is_one_suit && (leads || trick_suit(&problem->play.trick) == suit)
               ? PROBLEM_SAFETY_PLAY
               : PROBLEM_SURE_LINE;
}

ProblemTheme counting_theme(const SureExplanation *first) {
    bool of_trumps = true;
    for (int i = 0; i < first->clues.count; i++) {
        of_trumps = of_trumps && first->clues.each[i].fact.suit == first->in_layout.play.trump;
    }
    return of_trumps ? PROBLEM_COUNT_TRUMPS : PROBLEM_COUNT_A_SUIT;
}
