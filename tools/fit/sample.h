/* One choice that the search faces, as `collect` writes it and `train` reads it. */
#pragma once

#include "solver/search.h"

typedef struct {
    SearchRoot root;
    float weight;
    int count;
    Card cards[HAND_SIZE];
    bool made[HAND_SIZE];
    float nodes[HAND_SIZE]; /* to prove that the card makes, or that it does not */
} Sample;
