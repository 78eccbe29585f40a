/* A seeded generator (SplitMix64), so that a seed gives the same cards on any machine. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

uint64_t random_next(Random *random);

/* From 0 up to, but not including, 1. */
double random_fraction(Random *random);

/* A number from 0 to `limit` - 1. */
int random_below(Random *random, int limit);
