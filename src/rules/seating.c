#include "rules/seating.h"

#include <assert.h>

const Seating two_partnerships = {4,
                                  {EAST, SOUTH, WEST, NORTH},
                                  {WEST, NORTH, EAST, SOUTH},
                                  {SOUTH, WEST, NORTH, EAST},
                                  {0, 1, 0, 1}};

const Seating one_against_one = {2,
                                 {SOUTH, WEST, NORTH, EAST},
                                 {SOUTH, WEST, NORTH, EAST},
                                 {NO_SEAT, NO_SEAT, NO_SEAT, NO_SEAT},
                                 {0, 0, 1, 1}};

#define SIDES_OF(north, east, south, west)                                                         \
    {                                                                                              \
        4, {EAST, SOUTH, WEST, NORTH}, {WEST, NORTH, EAST, SOUTH},                                 \
            {NO_SEAT, NO_SEAT, NO_SEAT, NO_SEAT}, {                                                \
            north, east, south, west                                                               \
        }                                                                                          \
    }

static const Seating uneven_sides[] = {
    SIDES_OF(0, 1, 1, 1), SIDES_OF(1, 0, 1, 1), SIDES_OF(1, 1, 0, 1), SIDES_OF(1, 1, 1, 0),
    SIDES_OF(0, 0, 1, 1), SIDES_OF(1, 0, 0, 1), SIDES_OF(1, 1, 0, 0), SIDES_OF(0, 1, 1, 0),
};

static Seats seats_on_side(const Seating *seating, int side) {
    Seats seats = 0;
    FOR_EACH_SEAT (seat) {
        seats |= (unsigned)(seating->side[seat] == side) << seat;
    }
    return seats;
}

const Seating *seating_for(Seats side) {
    assert(seats_count(side) == 1 || seats_count(side) == 2);
    for (unsigned i = 0; i < sizeof uneven_sides / sizeof *uneven_sides; i++) {
        if (seats_on_side(&uneven_sides[i], 0) == side) {
            return &uneven_sides[i];
        }
    }
    return &two_partnerships;
}

Seats seating_first_side(const Seating *seating) {
    return seats_on_side(seating, 0);
}

Seats seating_side_of(const Seating *seating, Seat seat) {
    return seating->players == SEATS ? seats_on_side(seating, seating->side[seat]) : 1U << seat;
}

Seat seating_lone_seat(const Seating *seating) {
    const Seats first = seats_on_side(seating, 0);
    return seats_count(first) == 1 ? seats_first(first) : NO_SEAT;
}
