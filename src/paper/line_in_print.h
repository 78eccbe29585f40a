/* An expert line on paper: up to the first choice as a question, and from there as an answer. */
#pragma once

#include "content/judge.h"

/* Writes what is said and asked before the learner's first card, with the answers to that in
 * `answers`, and moves `turn` on to the card. */
void print_line_to_choice(GString *out, GString *answers, Solver *solver, Turn *turn);

/* The rest, a trick at a time, with its reasons, mistakes and branches. `turn` is left at the end.
 */
void print_line(GString *out, Solver *solver, Turn *turn);

void print_choices(GString *out, const Quiz *quiz);
void print_right_choices(GString *out, const Quiz *quiz);
