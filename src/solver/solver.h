/* The exact double-dummy solver, for four hands on any sides or for two, from any point in a trick.
 *
 * Tricks are always those that count for the side now to play, from the current trick on. In a
 * misère the search stops at the first trick that the lone seat takes, so each side has only two
 * values. A solver belongs to one thread. It keeps what it has learnt while it is asked about the
 * same deal, so related questions are cheap. */
#pragma once

#include <stddef.h>

#include "base/cancel.h"
#include "rules/play.h"

typedef struct Solver Solver;

enum { SOLVER_DEFAULT_BYTES = 56 << 20, SOLVER_LEAST_BYTES = 64 << 10 };

typedef struct {
    size_t table_bytes;   /* 0 for the default. A small table costs time, never correctness */
    bool portable;        /* use no optional processor instructions */
    const Cancel *cancel; /* may be NULL */
} SolverOptions;

typedef struct {
    int best;
    CardSet legal;
    int8_t tricks[SUITS * BITS_PER_SUIT]; /* by Card, for each legal card */
} CardValues;

/* Aborts if there is no memory. */
Solver *solver_new(SolverOptions options);
void solver_free(Solver *solver);

/* Empties the table, so that the next question is answered from nothing. */
void solver_forget(Solver *solver);

int solver_value(Solver *solver, const Play *play);
CardValues solver_card_values(Solver *solver, const Play *play);

/* The same as if only `cards` could be played, of which at least one is legal. */
CardValues solver_values_among(Solver *solver, const Play *play, CardSet cards);

/* Whether playing `card` takes at least `need` tricks, and the legal cards that do. These cost less
 * than exact values. */
bool solver_card_reaches(Solver *solver, const Play *play, Card card, int need);
CardSet solver_cards_reaching(Solver *solver, const Play *play, int need);

/* Once cancelled or out of nodes, a solver is stopped: it returns at once, and its answers mean
 * nothing until solver_resume. */
void solver_limit_nodes(Solver *solver, uint64_t more_nodes);
bool solver_stopped(const Solver *solver);

/* The token that it was given, for a search that works beside it. */
const Cancel *solver_cancel(const Solver *solver);

/* Lifts the limit. A cancellation is lifted at its token first. */
void solver_resume(Solver *solver);

/* The positions examined at the start of a trick, in the solver's whole life. */
uint64_t solver_nodes(const Solver *solver);
