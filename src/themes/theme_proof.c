#include "themes/theme_proof.h"

/* The most particular first: a squeeze may draw trumps on its way, but is no lesson in that. */
static const struct {
    Theme theme;
    ThemeTest *test;
} tests[THEMES] = {
    {THEME_GRAND_COUP, prove_grand_coup},
    {THEME_SQUEEZE, prove_squeeze},
    {THEME_REFUSE_OVERTRUMP, prove_refusal_to_overtrump},
    {THEME_PROMOTION, prove_promotion},
    {THEME_THROW_IN, prove_throw_in},
    {THEME_CROSS_RUFF, prove_cross_ruff},
    {THEME_HOLD_UP, prove_hold_up},
    {THEME_UNBLOCK, prove_unblock},
    {THEME_FORCE, prove_force},
    {THEME_FINESSE, prove_finesse},
    {THEME_LONG_SUIT, prove_long_suit},
    {THEME_DRAW_TRUMPS, prove_draw_trumps},
    {THEME_RUFF, prove_ruff},
    {THEME_DISCARD, prove_discard},
    {THEME_ENTRY, prove_entry},
};

bool prove_theme(const Solution *solution, Theme theme, ThemeProof *proof) {
    int row = 0;
    while (tests[row].theme != theme) {
        row++;
    }
    for (int at = solution->first; at < solution->end; at++) {
        proof->gain = NO_CARD;
        if (solution->right[at] && tests[row].test(solution, at, proof)) {
            proof->theme = theme;
            proof->key = at;
            return !solver_stopped(solution->solver);
        }
    }
    return false;
}

bool prove_line(ProvedLine *proved, Solver *solver, const Play *opening, const Play *played,
                Goal goal) {
    proved->count = 0;
    const bool made = solution_find(&proved->solution, solver, opening, played, goal);
    for (int row = 0; made && row < THEMES; row++) {
        proved->count +=
            prove_theme(&proved->solution, tests[row].theme, &proved->proofs[proved->count]);
    }
    return proved->count > 0;
}

static bool shows(const ProvedLine *proved, Theme theme) {
    for (int i = 0; i < proved->count; i++) {
        if (theme == THEMES || proved->proofs[i].theme == theme) {
            return true;
        }
    }
    return false;
}

bool prove_variations(ProvedLine *proved, Solver *solver, const Play *opening, Goal goal,
                      Theme theme) {
    prove_line(proved, solver, opening, opening, goal);
    if (shows(proved, theme) || proved->solution.end == 0) {
        return shows(proved, theme);
    }
    const Play best = proved->solution.before[proved->solution.end];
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
            if (prove_line(proved, solver, opening, &next, goal) && shows(proved, theme)) {
                return true;
            }
        }
    }
    return false;
}

const ThemeProof *proof_at_hand(const ProvedLine *proved) {
    for (int i = 0; i < proved->count; i++) {
        if (proved->proofs[i].key / SEATS == proved->solution.first / SEATS) {
            return &proved->proofs[i];
        }
    }
    return &proved->proofs[0];
}
