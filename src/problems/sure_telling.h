/* What is said of a card in a problem: as a verdict, and as hints. */
#pragma once

#include "problems/sure_explanation.h"

/* Nothing for a forced card, or for a right one with no reason worth giving. */
Findings tell_sure_verdict(const SureExplanation *explanation);

/* The danger at level 0, then the resource, then the right card with its reason. */
Findings tell_sure_hint(const SureExplanation *explanation, CardSet sure, int level);

/* What goes wrong after the wrong card, as the example is played out. */
Findings tell_sure_harm(const SureExplanation *explanation);

/* What those of `facts` that are about `seat` say once it has played the cards `gone`. */
Findings tell_facts(const HandFact *facts, int count, Seat seat, CardSet gone, Suit trump);
