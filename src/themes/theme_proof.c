#include "themes/theme_proof.h"

#include "themes/solution_turn.h"

static ThemeTest *const tests[THEMES] = {
    [THEME_GRAND_COUP] = prove_grand_coup,
    [THEME_SQUEEZE] = prove_squeeze,
    [THEME_REFUSE_OVERTRUMP] = prove_refusal_to_overtrump,
    [THEME_PROMOTION] = prove_promotion,
    [THEME_THROW_IN] = prove_throw_in,
    [THEME_CROSS_RUFF] = prove_cross_ruff,
    [THEME_HOLD_UP] = prove_hold_up,
    [THEME_UNBLOCK] = prove_unblock,
    [THEME_FORCE] = prove_force,
    [THEME_FINESSE] = prove_finesse,
    [THEME_LONG_SUIT] = prove_long_suit,
    [THEME_DRAW_TRUMPS] = prove_draw_trumps,
    [THEME_RUFF] = prove_ruff,
    [THEME_DISCARD] = prove_discard,
    [THEME_ENTRY] = prove_entry,
};

int prove_theme(const Solution *solution, Theme theme) {
    for (int at = solution->first; at < solution->end; at++) {
        if (solution->right[at] && tests[theme](solution, at)) {
            return solver_stopped(solution->solver) ? NOT_PROVED : at;
        }
    }
    return NOT_PROVED;
}

bool prove_in_any_variation(Solver *solver, const Play *opening, Goal goal, Theme theme) {
    Solution solution;
    if (!solution_find(&solution, solver, opening, opening, goal)) {
        return false;
    }
    if (prove_theme(&solution, theme) != NOT_PROVED) {
        return true;
    }
    const Play best = solution.before[solution.end];
    for (Play play = *opening; play.played < best.played;
         play_card(&play, best.history[play.played])) {
        const bool defends = play_side(&play, play_turn(&play)) != goal.side;
        CardSet others = defends
                             ? solver_cards_reaching(solver, &play, solver_value(solver, &play)) &
                                   ~play_equals(&play, best.history[play.played])
                             : 0;
        for (; others && !solver_stopped(solver);
             others &= ~play_equals(&play, cards_lowest(others))) {
            const Play next = play_after(&play, cards_lowest(others));
            if (solution_find(&solution, solver, opening, &next, goal) &&
                prove_theme(&solution, theme) != NOT_PROVED) {
                return true;
            }
        }
    }
    return false;
}
