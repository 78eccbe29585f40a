/* One card of a played deal: what it could expect, and what it did as the cards lay. */
#pragma once

#include "coach/judgement.h"
#include "games/game.h"

typedef enum {
    MOMENT_ORDINARY,
    MOMENT_CONVENTION,
    MOMENT_BAD_LUCK,     /* a sound card that cost tricks */
    MOMENT_LUCKY_ESCAPE, /* a mistake that cost none */
    MOMENT_MISTAKE,
} MomentKind;

typedef struct {
    MomentKind kind;
    int played; /* the cards before it */
    Seat seat;
    Card card;
    Card better;     /* the coach's card */
    double loss;     /* against that */
    double expected; /* as the seat could tell: tricks in the solvable part, or a misère's chance */
    int cost;        /* as the cards lay; 0 while there is a stock */
    Cause cause;     /* of a mistake */
    CauseTopic topic;
    Findings reason; /* to the seat itself */
    Findings hindsight;
    Play example; /* for a lucky escape, a layout in which the card does cost */
} Moment;

/* `card` is legal in `state`. */
void weigh_moment(Moment *moment, const Forecaster *forecaster, Solver *solver,
                  const GameState *state, Card card);

/* The same for a turn in the solvable part, whose outlook is at hand. */
void weigh_with_outlook(Moment *moment, const Outlook *outlook, const GameState *state, Card card);

static inline bool moment_is_fault(const Moment *moment) {
    return moment->kind != MOMENT_ORDINARY && moment->kind != MOMENT_BAD_LUCK;
}
