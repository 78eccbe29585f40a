/* Endings that may hold a puzzle, with South to play. */
#pragma once

#include "base/random.h"
#include "rules/play.h"
#include "wording/topic_titles.h"

/* The end of a deal that book players have played, with `cards` in South's hand. */
Play candidate_from_deal(Random *random, int cards);

/* A layout with the voids that `theme` needs, for the themes that are rare in play. */
Play candidate_for_theme(Random *random, Theme theme, int cards);

/* The same ending with two cards in other hands. Cards that have been played stay. */
Play candidate_mutation(Random *random, const Play *ending);
