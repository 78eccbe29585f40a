/* Proves, with the solver, that a theme is in a solution and is needed there. */
#pragma once

#include "findings/theme_ids.h"
#include "themes/solution.h"

enum { NOT_PROVED = -1 };

/* The first card of the solution on which `theme` turns, or NOT_PROVED. */
int prove_theme(const Solution *solution, Theme theme);

/* Whether the best line shows `theme`, or does when one card of the defence is changed for another
 * as good. */
bool prove_in_any_variation(Solver *solver, const Play *opening, Goal goal, Theme theme);
