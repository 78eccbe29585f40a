/* Sure tricks the slow, plain way: over a list of every layout. It shares no code with the search.
 */
#pragma once

#include "knowledge/hand_fact.h"
#include "rules/play.h"

/* Whether `deal`, with its history, is what the viewer of `play` could be facing. */
bool deal_fits(const Play *deal, const Play *play, const Concealment *concealment);

/* The tricks from this one on that the side to play is sure of after `card`. */
int sure_by_layouts(const Play *play, const Concealment *concealment, Card card);
