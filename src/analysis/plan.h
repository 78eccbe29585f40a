/* The plan of a solved problem, told in the order of play. */
#pragma once

#include "findings/finding.h"
#include "players/perfect_play.h"

/* `end` goes on from `opening`, and has made the goal. Nothing if no card could have failed. */
Findings plan_of(Solver *solver, const Play *opening, const Play *end, Goal goal);
