#include "rules/seating.h"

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
