/* Who follows whom at the table, and who is on which side. */
#pragma once

#include "cards/card.h"

typedef struct {
    int players;
    Seat next[SEATS];
    Seat previous[SEATS];
    Seat partner[SEATS]; /* NO_SEAT for one who plays alone */
    int side[SEATS];
} Seating;

extern const Seating two_partnerships;

/* For either pair of opposite seats. */
extern const Seating one_against_one;
