/* The cards of one trick, as they lie on the table. */
#pragma once

#include "cards/card.h"

typedef struct {
    Seat leader;
    Seat winner; /* so far */
    Card best;
    int count;
    Card cards[SEATS]; /* in the order played */
    Seat seats[SEATS];
} Trick;
