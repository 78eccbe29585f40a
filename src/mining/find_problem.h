/* Looking for one problem with hidden hands. */
#pragma once

#include "mining/mined_puzzle.h"

enum { FEWEST_PROBLEM_CARDS = 3, MOST_PROBLEM_CARDS = 7 };

/* `number` says which kind, theme and size has its turn. False if none was found in good time. */
bool find_problem(const MiningOrder *order, int number, Solver *solver, Random *random,
                  MinedPuzzle *found);
