/* What the miner is asked for, and what it finds. */
#pragma once

#include "findings/problem_theme_ids.h"
#include "knowledge/hand_fact.h"
#include "library/library.h"
#include "themes/theme_proof.h"

enum { FEWEST_MINED_CARDS = 2, MOST_MINED_CARDS = 13 };

typedef struct {
    int count;
    Theme theme; /* THEMES for each in turn */
    int cards;   /* 0 for a mix */
    uint64_t seed;
    int threads;
    const Library *library;     /* set only for problems with hidden hands */
    ProblemTheme problem_theme; /* or their kind */
} MiningOrder;

typedef struct {
    Play opening;
    int goal;
    int rating;
    Theme theme; /* THEMES for one that is out of the rotation, or that has hidden hands */
    Concealment concealment;
    Card turn_up;
    ProblemTheme kind;
    const char *problem_theme; /* the id of one, or of a principle */
    CardList accepted;         /* where there is no goal: the book's card first */
} MinedPuzzle;

enum { OPPONENTS = 1U << EAST | 1U << WEST, ALL_BUT_SOUTH = OPPONENTS | 1U << NORTH };

static inline Concealment concealment_with_turn_up(const Play *play, Seats hidden, Card turn_up) {
    const Seat dealer = play_dealer(play);
    return (Concealment){hidden,
                         {fact_holds_card(dealer, turn_up)},
                         seats_have(hidden, dealer) && cards_have(play->hands[dealer], turn_up)};
}
