/* One thing that is known or supposed of a hand, as it was dealt. */
#pragma once

#include "cards/names.h"

typedef enum { NO_FACT, HOLDS, LENGTH_IS, LENGTH_AT_LEAST, LENGTH_AT_MOST } FactKind;

typedef struct {
    FactKind kind;
    Seat seat;
    Card card; /* for HOLDS */
    Suit suit;
    int length;
} HandFact;

enum { MOST_FACTS = 64 };

/* The hands that cannot be seen, and what is known of them all the same. */
typedef struct {
    Seats hidden; /* none, two or three */
    HandFact facts[MOST_FACTS];
    int count;
} Concealment;

HandFact fact_holds_card(Seat seat, Card card);
bool fact_is_true(HandFact fact, CardSet dealt);

/* E:SK, W:H=0, N:S>=4 */
Name fact_code(HandFact fact);
