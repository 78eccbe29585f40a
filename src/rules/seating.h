/* Who follows whom at the table, and who is on which side. */
#pragma once

#include "cards/card.h"

typedef struct {
    int players;
    Seat next[SEATS];
    Seat previous[SEATS];
    Seat partner[SEATS]; /* who sits opposite; NO_SEAT unless the sides take turns */
    int side[SEATS];
} Seating;

enum { ALL_SEATS = (1 << SEATS) - 1 };

extern const Seating two_partnerships;

/* For either pair of opposite seats. */
extern const Seating one_against_one;

/* Four players, of whom one or two play against the rest. They are side 0, unless they sit
 * opposite: that is two_partnerships. */
const Seating *seating_for(Seats side);

/* The seats of side 0. */
Seats seating_first_side(const Seating *seating);

/* `seat` and all who are on its side. */
Seats seating_side_of(const Seating *seating, Seat seat);

static inline bool seating_are_allies(const Seating *seating, Seat a, Seat b) {
    return seating->side[a] == seating->side[b];
}

/* Each player is followed by an opponent. */
static inline bool seating_alternates(const Seating *seating) {
    return seating == &two_partnerships || seating == &one_against_one;
}

/* The one who plays against three, or NO_SEAT. */
Seat seating_lone_seat(const Seating *seating);
