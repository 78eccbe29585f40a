/* Endings that may hold a puzzle, with South to play. */
#pragma once

#include "base/random.h"
#include "rules/play.h"
#include "wording/topic_titles.h"

/* A deal that book players have played until South, who is to play, has `cards`. */
Play deal_played_down_to(Random *random, int cards, Card *turn_up);

/* The end of such a deal. */
Play candidate_from_deal(Random *random, int cards);

/* A layout with the voids that `theme` needs, for the themes that are rare in play. */
Play candidate_for_theme(Random *random, Theme theme, int cards);

/* The same ending with two cards in other hands. Cards that have been played stay. */
Play candidate_mutation(Random *random, const Play *ending);
