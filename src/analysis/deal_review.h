/* Going back over one seat's cards: what each could expect, and what it did as the cards lay. */
#pragma once

#include "analysis/grade.h"

typedef enum {
    MOMENT_ORDINARY,
    MOMENT_CONVENTION,
    MOMENT_BAD_LUCK,     /* a sound card that cost tricks */
    MOMENT_LUCKY_ESCAPE, /* a mistake that cost none */
    MOMENT_MISTAKE,
} MomentKind;

typedef struct {
    MomentKind kind;
    Play before;
    Card card;
    Grade grade;
    double expected; /* tricks in the whole deal, as the seat could tell after choosing */
    int cost;        /* as the cards lay */
    Card hindsight;  /* the best card as they lay */
    Play example;    /* for a lucky escape, a layout in which the card does cost */
} Moment;

enum { MOST_KEY_MOMENTS = 3 };

typedef struct {
    Moment moments[HAND_SIZE];
    int count;
    int keys[MOST_KEY_MOMENTS]; /* the moments that mattered, weightiest first */
    int key_count;
} Review;

/* `played` is the deal as far as it went. */
void review_deal(Review *review, const Forecaster *forecaster, Solver *solver, const Play *played,
                 PublicFacts known, Seat seat);

Findings moment_reason(const Moment *moment, PublicFacts known);
