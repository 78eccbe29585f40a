/* The best line in a suit and its rivals, as plans that can be put into words. */
#pragma once

#include "findings/finding.h"
#include "odds/suit_search.h"

typedef struct {
    Splits wins;
    double chance;
    Findings told;
    bool is_whole; /* the plan alone gets `chance`, whichever small cards fall */
} SuitLine;

enum { MOST_LINES = 3 };

/* The best comes first. A rival wins other splits than any line before it. */
typedef struct {
    SuitLine lines[MOST_LINES];
    int count;
} SuitLines;

/* Up to `most` lines. False if the search gave up. */
bool suit_lines(const Combination *combination, int tricks, int most, SuitLines *found);
