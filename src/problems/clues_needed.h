/* Which of the things that are known of the hidden hands make a card sure. */
#pragma once

#include "problems/problem.h"

typedef struct {
    HandFact fact; /* of the hand at the start of this trick */
    int trick;     /* at which the seat showed out, from 1; 0 for a fact that was given */
} Clue;

typedef struct {
    Clue each[MOST_FACTS + SEATS * SUITS];
    int count;
} Clues;

Clues all_clues(const Problem *problem);

/* `card` is sure with these, and would not be without any one of them. */
Clues clues_needed(const Problem *problem, Card card);

/* The problem for one who knows which cards are out, and only `clues` besides. It points to
 * `known`, which this fills in. */
Problem problem_knowing(const Problem *problem, const Clues *clues, Concealment *known);

/* False if there are none. */
bool clues_are_of_one_suit(const Clues *clues);
