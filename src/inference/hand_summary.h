/* All that is worth knowing about one hidden hand. */
#pragma once

#include "inference/inference.h"

enum { MOST_INFERENCES = 7 };

typedef struct {
    Inference items[MOST_INFERENCES];
    int count;
} Inferences;

/* Voids, lengths and marked cards: those that are certain, or else those that are only likely. */
Inferences inferences_about(const Reading *reading, Seat seat, bool certain);

Findings tell_hand_summary(const Reading *reading, Seat seat);
