/* Whether a problem teaches what its theme says. */
#pragma once

#include "findings/theme_ids.h"
#include "themes/solution.h"

/* The theme is the reason for the first card, and is why each tempting wrong one fails. */
bool theme_is_the_reason(const Solution *solution, Theme theme);

/* At every turn where a card could fail, each card has a clear cause. */
bool every_turn_has_a_cause(const Solution *solution);
