/* What to say of a problem that has no words of its own, from the proof of its themes. Each finds
 * nothing if no theme is proved. */
#pragma once

#include "findings/finding.h"
#include "players/perfect_play.h"

/* The idea to look for at `play`. Unless it is NULL, `gain` is set to a card that the idea makes
 * into a winner, or NO_CARD. */
Findings theme_hint(Solver *solver, const Play *play, Goal goal, Card *gain);

/* What the right `card` does, if a theme turns on it. */
Finding theme_point(Solver *solver, const Play *play, Card card, Goal goal);

/* Why the line from `opening` to `played` made the goal. If that line shows no theme but the best
 * play does, it is the best play that is explained. */
Findings theme_summary(Solver *solver, const Play *opening, const Play *played, Goal goal);
