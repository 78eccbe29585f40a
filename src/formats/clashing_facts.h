/* Why facts about a whole deal cannot all be true. */
#pragma once

#include "knowledge/ordered_deal.h"

/* False if no deal fits. The error then names the fewest facts that clash, and the cause. */
bool facts_can_hold(const Concealment *facts, GError **error);
