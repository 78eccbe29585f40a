/* What makes an ending a puzzle. */
#include "mining/miner.h"
#include "themes/puzzle_difficulty.h"

/* Up to so many cards, a puzzle may reward the natural card. */
enum { EASIEST_CARDS = 3 };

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
    ProvedLine proved;
    ThemeProof *chief = &proved.proofs[0];
    if (!has_point(solver, ending, goal) ||
        !solution_find(&proved.solution, solver, ending, ending, goal) ||
        !prove_theme(&proved.solution, theme, chief) ||
        chief->key - ending->played > habits[theme].lead_in) {
        return false;
    }
    prove_line(&proved, solver, ending, ending, goal);
    if (chief->theme != theme || proof_at_hand(&proved) != chief) {
        return false;
    }
    *puzzle = (MinedPuzzle){*ending,
                            goal.tricks,
                            difficulty_rating(difficulty_of(&proved.solution)),
                            {0},
                            proved.count};
    for (int i = 0; i < proved.count; i++) {
        puzzle->themes[i] = proved.proofs[i].theme;
    }
    return true;
}
