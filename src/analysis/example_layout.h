/* A layout that fits a view, in which a graded card makes a difference. */
#pragma once

#include "analysis/grade.h"
#include "causes/explanation.h"

/* Contrasts a mistake with the coach's card, and any other card with the one that can expect least.
 * It is forced if no layout of the forecast parts them. */
void explain_in_example(Explanation *explanation, Solver *solver, const View *view,
                        const Forecast *forecast, Grade grade, Card card);
