/* Whether what happens in one line of best play can be made to happen in all of them. */
#pragma once

#include "solver/solver.h"

/* A kind of trick. It holds a card of each of these sets that is not empty. */
typedef struct {
    CardSet lead;
    CardSet best;
    CardSet also;
    int times;  /* so many of them, if more than one */
    int within; /* so many tricks, counting the explained card's; 0 for no limit */
} Event;

typedef enum { CAN_NOT, CAN, TOO_HARD_TO_TELL } Ability;

enum { MOST_ANSWERS = 96 };

/* Zero but for its first two members, it is ready. It keeps its answers. */
typedef struct {
    Solver *solver;
    Play play; /* just after the card that is being explained */
    struct {
        Event event;
        int side;
        Ability ability;
    } answers[MOST_ANSWERS];
    int count;
} Certainty;

/* Whether `side` can be sure of the event, from the explained card's trick on, while both sides
 * keep to best play and the other side plays no absurd card. */
Ability can_bring_about(Certainty *certainty, int side, Event event);
