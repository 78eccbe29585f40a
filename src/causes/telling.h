/* What is said of an explanation: as a verdict, as hints, and as its lines are played. */
#pragma once

#include "causes/explanation.h"

/* Nothing for a forced card. */
Findings tell_verdict(const Explanation *explanation);

/* The rest are for a card that is not forced. */

/* The tricks that each of the two cards leads to. */
Findings tell_tricks(const Explanation *explanation);

/* What goes wrong after the wrong card, for the moment at which it happens. */
Findings tell_harm(const Explanation *explanation);

/* The danger at level 0, then the resource, then the right card with its reason. */
Findings tell_hint(const Explanation *explanation, CardSet right, int level);

/* The suit of `card` or, if that is no choice, its height. "Not the lowest" is said only if that is
 * not `right`. */
Finding way_to(const Play *play, Card card, CardSet right);

/* The right card and its reason, as a step of a plan. */
Findings tell_step(const Explanation *explanation, bool first);

Action action_of(const Play *play, Card card);
