/* What makes a position with hidden hands a problem. Each takes its opening and its concealment,
 * and fills in the rest if it is a good one, of `theme`. */
#pragma once

#include "mining/mined_puzzle.h"

/* How near a position comes to being a problem. */
typedef enum { DULL, HAS_ONE_WAY, TEMPTS, IS_PROBLEM } Promise;

/* A tempting card works in most layouts. The hands are moved to one in which it does not, and only
 * the facts that are needed are kept. `wanted` has a bit for each theme that will do. */
Promise try_dummy_problem(Solver *solver, unsigned wanted, MinedPuzzle *candidate);

/* Without the earlier tricks no card is sure, and a wrong one looks as good as any. */
bool is_good_counting_problem(Solver *solver, ProblemTheme theme, MinedPuzzle *candidate);
