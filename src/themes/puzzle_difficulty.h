/* An estimate of how hard a problem is, from what can be counted along its solution. */
#pragma once

#include "themes/solution.h"

typedef struct {
    int cards;    /* in each hand */
    double guess; /* the bits of luck that a player who chose at random would need */
    int traps;    /* turns at which the natural card loses the goal */
} Difficulty;

Difficulty difficulty_of(const Solution *solution);

/* On the scale of the learner's rating. */
int difficulty_rating(Difficulty difficulty);

/* How many different cards there are among `cards` of the seat to play: equals count as one. */
int distinct_cards(const Play *play, CardSet cards);
