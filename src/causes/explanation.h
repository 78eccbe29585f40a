/* Why a card is right or wrong with open hands. */
#pragma once

#include "causes/told_reason.h"
#include "findings/finding.h"
#include "players/perfect_play.h"
#include "playouts/playout.h"

typedef enum { CARD_RIGHT, CARD_WRONG, CARD_FORCED } CardStanding;

/* For a forced card only `standing` is set. */
typedef struct {
    CardStanding standing;
    Cause cause; /* NO_CAUSE if none was found */
    int weight;  /* greater for a surer cause, on lines that are more natural and alike */
    bool clear;  /* both cards are well accounted for */
    Play play;
    Card right_card;
    Card wrong_card;
    Playout right;
    Playout wrong;
    CardSet swing; /* the cards that win in only one line, and that the words are about */
    Telling flaw;
    Telling point;
} Explanation;

/* `card` is legal, and the goal is its side's. It is contrasted with the most natural card of the
 * other kind that gives a clear cause. Meaningless if the solver is stopped afterwards. */
void explain_card(Explanation *explanation, Solver *solver, const Play *play, Card card, Goal goal);

/* The same, but the other card is one of `rivals`. It is forced if none is of the other kind. */
void explain_among(Explanation *explanation, Solver *solver, const Play *play, Card card, Goal goal,
                   CardSet rivals);
