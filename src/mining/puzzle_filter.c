/* What makes an ending a puzzle. */
#include "mining/miner.h"
#include "themes/honest_theme.h"
#include "themes/puzzle_difficulty.h"

/* Up to so many cards, a puzzle may reward the natural card. */
enum { EASIEST_CARDS = 3 };

/* With more turns at which a card could fail, it has no one clear point. A longer ending may have
 * one for each card, so that strong solvers have something hard. */
enum { MOST_CHOICES = 4 };

static const struct {
    int fewest_cards;
    int lead_in; /* the most cards that may come before the one on which it turns */
} habits[THEMES] = {
    [THEME_FINESSE] = {2, 10},  [THEME_LONG_SUIT] = {3, 4},  [THEME_DRAW_TRUMPS] = {2, 0},
    [THEME_RUFF] = {2, 0},      [THEME_CROSS_RUFF] = {3, 4}, [THEME_UNBLOCK] = {3, 4},
    [THEME_ENTRY] = {2, 2},     [THEME_HOLD_UP] = {2, 0},    [THEME_DISCARD] = {2, 0},
    [THEME_FORCE] = {3, 0},     [THEME_PROMOTION] = {2, 4},  [THEME_REFUSE_OVERTRUMP] = {3, 0},
    [THEME_THROW_IN] = {3, 12}, [THEME_SQUEEZE] = {3, 16},   [THEME_GRAND_COUP] = {4, 0},
};

int theme_fewest_cards(Theme theme) {
    return habits[theme].fewest_cards;
}

/* Few cards make the goal, all of one suit, so that the hints are true of every right card. */
static bool has_point(Solver *solver, const Play *ending, Goal goal) {
    const CardSet legal = play_legal(ending);
    const CardSet right = cards_making_goal(solver, ending, goal);
    return right == cards_in(right, card_suit(cards_lowest(right))) &&
           2 * distinct_cards(ending, right) <= distinct_cards(ending, legal) &&
           (play_tricks_left(ending) <= EASIEST_CARDS ||
            !cards_have(right, natural_card(ending, legal)));
}

static int choices_in(const Solution *solution) {
    int count = 0;
    for (int at = solution->first; at < solution->end; at++) {
        count += solution_has_choice(solution, at);
    }
    return count;
}

bool is_good_puzzle(Solver *solver, const Play *ending, Theme theme, MinedPuzzle *puzzle) {
    if (distinct_cards(ending, play_legal(ending)) < 2) {
        return false;
    }
    const Goal goal = {play_side(ending, play_turn(ending)), solver_value(solver, ending)};
    /* A goal of few tricks makes a dull puzzle, and a squeeze that bites while there are several
     * to lose is too rare to be worth the search. */
    const int cards = play_tricks_left(ending);
    if (goal.tricks < (theme == THEME_SQUEEZE ? cards - 1 : cards / 2)) {
        return false;
    }
    Solution solution;
    if (!has_point(solver, ending, goal) ||
        !solution_find(&solution, solver, ending, ending, goal)) {
        return false;
    }
    const int key = prove_theme(&solution, theme);
    if (key == NOT_PROVED || choices_in(&solution) > MAX(MOST_CHOICES, cards) ||
        key - ending->played > habits[theme].lead_in || !theme_is_the_reason(&solution, theme) ||
        !every_turn_has_a_cause(&solution)) {
        return false;
    }
    *puzzle = (MinedPuzzle){.opening = *ending,
                            .goal = goal.tricks,
                            .rating = difficulty_rating(difficulty_of(&solution)),
                            .theme = theme};
    return true;
}
