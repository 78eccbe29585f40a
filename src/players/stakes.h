/* The chance of winning the game, or a contract, by how this deal ends. */
#pragma once

#include "knowledge/view.h"

enum { HONOURS = 4 };

typedef struct {
    bool matter; /* a side is near game, or has a contract. If not, tricks are all that count */
    bool of_contract; /* so the chances are of making or beating that */
    CardSet honours;  /* none if they do not score */
    CardSet ours;     /* the cards that the view's side is known to have been dealt */
    Seat partner;
    /* By the honours that the side was dealt, and the tricks that it takes from now on. */
    float chances[HONOURS + 1][HAND_SIZE + 1];
} Stakes;

Stakes stakes_of(const View *view);

/* `tricks` is what the side can expect from now on when the cards lie as in `hands`. */
double stakes_chance(const Stakes *stakes, const CardSet hands[SEATS], int tricks);

/* Between equal sides, before a deal. */
double chance_of_game(Scoring scoring, const int points[SIDES]);
