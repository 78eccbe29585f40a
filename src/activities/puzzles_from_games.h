/* Puzzles made from the endings in which the learner gave a trick away. */
#pragma once

#include "activity_base/activity.h"

/* Keeps the costliest such turn of South's in a finished deal, if it has one. */
void keep_own_puzzle(const Tutor *tutor, const Play *played);

/* The unsolved ones, for the caller to free. NULL if there are none or the solver is stopped. */
Document *own_puzzles(const Tutor *tutor);
