/* A line of best play from one card to the last trick, chosen to look natural. */
#pragma once

#include "playouts/oddness.h"
#include "solver/solver.h"

/* Tricks are numbered from 0, the one to which the card is played. */
typedef struct {
    Play before[HAND_SIZE + 1]; /* the start of each trick, and then the end */
    int count;
    int oddness;
} Playout;

/* `begun` goes on from `play`, and every card after that keeps the most tricks for its side. Both
 * sides keep to their plans in `model` while they can, unless that is NULL. `likeness` is the
 * oddness that it is worth to keep one of its winners. If the solver is stopped, the cards are only
 * legal. */
void playout_find(Playout *playout, Solver *solver, const Play *play, const Play *begun,
                  const Playout *model, int likeness);

/* The line that was played from `play` to `end`, the last card of the deal. */
void playout_of(Playout *playout, const Play *play, const Play *end);

static inline const Trick *playout_trick(const Playout *playout, int number) {
    return &playout->before[number + 1].last_trick;
}

static inline const Play *playout_end(const Playout *playout) {
    return &playout->before[playout->count];
}

/* The number of the trick to which `card` is played, and who plays it. */
int playout_when(const Playout *playout, Card card);
Seat playout_holder(const Playout *playout, Card card);

/* The cards with which `side` wins its tricks. */
CardSet playout_winners(const Playout *playout, int side);

/* The last trick that the winners of trick `from` take before they lose one. */
int end_of_run(const Playout *line, int from);

typedef enum { FATE_WINS, FATE_RUFFS, FATE_BEATEN, FATE_RUFFED, FATE_THROWN } Fate;

Fate playout_fate(const Playout *playout, Card card);
