/* The tricks that a side takes in one playout and not in another, and how it gets them. */
#pragma once

#include "findings/finding.h"
#include "playouts/certainty.h"
#include "playouts/playout.h"

/* How far a gain holds beyond the line in which it was found. */
typedef enum {
    ACCIDENTAL, /* the other side could change the fate of its card */
    INCIDENTAL, /* the side could get the trick in another way */
    AVOIDABLE,  /* the other side could give it up in another way */
    CERTAIN
} Footing;

/* One way of getting a trick. Its finding is a clause, in which `seat` gains from `enemy`: `gain`
 * is the card that wins, and `honour` the enemy's that does not. */
typedef struct {
    Finding clause;
    int trick;
    int weight; /* how much it would catch a teacher's eye */
    Footing footing;
} Gain;

enum { MOST_GAINS = 24 };

typedef struct {
    Solver *solver;
    Certainty *certainty;
    const Playout *line; /* in which `side` does better */
    const Playout *other;
    int side;
    CardSet won;  /* the side's cards that win only in `line` */
    CardSet lost; /* the other side's that win only in `other` */
    CardSet sure; /* those of both whose fate the other side cannot change, as far as is known */
    Gain gains[MOST_GAINS]; /* the weightiest first; there is at least one */
    int count;
} Swing;

/* `certainty` is for the position from which `line` goes on. */
void swing_find(Swing *swing, Certainty *certainty, const Playout *line, const Playout *other,
                int side);

// NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be bracketed.
#define FOR_EACH_GAIN(gain, swing)                                                                 \
    for (const Gain *gain = (swing)->gains; (gain) < (swing)->gains + (swing)->count; (gain)++)
// NOLINTEND(bugprone-macro-parentheses)

/* The winners in `a` and not in `b`. One that only changes places with another of its suit is no
 * gain. */
CardSet extra_winners(const Playout *a, const Playout *b, int side);

/* For the files that find gains. */
Footing gain_footing(const Swing *swing, int trick, Finding clause);
void swing_add(Swing *swing, int trick, int weight, Finding clause);
void find_gains_in_trick(Swing *swing, int number);
void find_trump_coup(Swing *swing, int number);
void find_endplay(Swing *swing, int number);
void find_squeeze(Swing *swing, int number, Seat victim);

static inline bool swing_has_seat(const Swing *swing, Seat seat) {
    return play_side(swing->line->before, seat) == swing->side;
}
