/* The move-ordering network. tools/fit writes its weights. */
#pragma once

#include "solver/order_features.h"

enum { HIDDEN_UNITS = 16 };

typedef struct {
    _Alignas(32) int16_t outputs[ROLES][HIDDEN_UNITS];
    int8_t rows[ROWS][HIDDEN_UNITS];
} Network;

extern const Network order_network;
