/* The theme of a problem, from the explanation of its first card. */
#pragma once

#include "findings/problem_theme_ids.h"
#include "problems/sure_explanation.h"

ProblemTheme dummy_theme(const Problem *problem, const SureExplanation *first);
ProblemTheme counting_theme(const SureExplanation *first);
