/* The themes that a solution shows. Each is proved by the solver, and the same evidence makes the
 * findings, so that they are true of these cards. */
#pragma once

#include "findings/finding.h"
#include "themes/solution_turn.h"

/* A line and its proofs: at most one for each theme, the most particular first. */
typedef struct {
    Solution solution;
    ThemeProof proofs[THEMES];
    int count;
} ProvedLine;

/* One theme, at its first place in the solution. */
bool prove_theme(const Solution *solution, Theme theme, ThemeProof *proof);

/* Every theme of the line that solution_find gives. False if there is none. */
bool prove_line(ProvedLine *proved, Solver *solver, const Play *opening, const Play *played,
                Goal goal);

/* The best line if it shows `theme`, and else the first that does when one card of the defence is
 * changed for another as good. THEMES stands for any theme. */
bool prove_variations(ProvedLine *proved, Solver *solver, const Play *opening, Goal goal,
                      Theme theme);

/* The proof to hint at: one that turns on the first trick if there is any. */
const ThemeProof *proof_at_hand(const ProvedLine *proved);
