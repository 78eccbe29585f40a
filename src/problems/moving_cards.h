/* The other seats' play in a problem. While the goal is sure, the cards stay where they are. Once
 * it is not, they move as they must to beat it, and never against anything that has been shown. */
#pragma once

#include "problems/problem.h"

/* The card for the seat to play, which then holds it. For the solver's own seats it is a sure card
 * if there is one, and else the likeliest try. */
Card problem_next_card(Problem *problem);

/* Plays those cards to the last trick. */
void problem_play_out(Problem *problem);
