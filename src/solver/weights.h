/* The move-ordering networks, one for each role. tools/fit writes their weights. */
#pragma once

#include "solver/traits.h"

enum { HIDDEN_UNITS = 16 };

typedef struct {
    _Alignas(32) int16_t rows[ROWS][HIDDEN_UNITS];
    int16_t output[HIDDEN_UNITS];
} Network;

extern const Network order_networks[ROLES];
