/* The parts of the check of one step. */
#pragma once

#include "author/check_report.h"
#include "content/judge.h"

/* The names and words of a step, and what its cards do. */
void check_words(const StepCheck *check);
void check_cards(const StepCheck *check);
void check_line(const StepCheck *check);

/* Warns if `prompt` names a right card and no wrong one. */
void check_prompt(const StepCheck *check, const Turn *turn, CardSet right, const char *prompt,
                  int line);
