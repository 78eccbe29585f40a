/* What is said of a plan: its steps, and the chief ways in which the defenders' cards change it. */
#pragma once

#include "findings/finding.h"
#include "odds/suit_plan.h"

/* `start` has the splits that the plan wins. */
Findings tell_plan(const Planner *planner, Place start, const SuitPlan *plan);
