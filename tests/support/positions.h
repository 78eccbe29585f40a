/* Seeded positions for tests and benchmarks. */
#pragma once

#include "rules/deal.h"

/* `cards` to each hand, with any trump or none, and up to three cards played. Some are reached by
 * playing tricks, and some are dealt from few suits, where ranks and ruffs matter most. */
Play random_position(Random *random, int cards);

/* The same for two hands. */
Play random_two_hands(Random *random, int cards);
