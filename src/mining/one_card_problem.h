/* Finding an early turn at which the book and the coach agree, and for the same reason. */
#pragma once

#include "mining/mined_puzzle.h"

/* `round` says which principle has its turn. False if none was found in good time. */
bool find_one_card(const Library *library, int round, Solver *solver, Random *random,
                   MinedPuzzle *found);
