/* Why one card is sure of a goal and another is not: what the other risks, what is known that makes
 * the one safe, and the two played out in a layout that parts them. */
#pragma once

#include "causes/explanation.h"
#include "problems/clues_needed.h"
#include "problems/risk.h"

/* A card that is odder than this tempts few players. */
enum { MOST_TEMPTING_ODDNESS = 6 };

/* A later turn at which every card may fail. */
typedef struct {
    Holding about; /* it has no cards if that is unknown */
    Unseen unseen;
    Card tries[2]; /* the safest; the second is NO_CARD unless both can be told */
    Holding beaten_by[2];
} Guess;

/* For a forced card only `in_layout.standing` is set. */
typedef struct {
    Explanation in_layout; /* whose `play` has the example's hands */
    Risk risk;             /* of the wrong card */
    Naming naming;      /* that suits the account best; it has no conditions unless RISK_WHENEVER */
    bool naming_is_apt; /* it is about the suits that the account is about */
    Clues clues;        /* for the right one */
    Guess guess;        /* that a RISK_LATER comes down to */
    Naming ruled_out;   /* by the clues: under it the right card would fail */
    Unseen unseen;
    bool is_faithful; /* the right line takes no chance that open hands would hide */
    bool is_timely;   /* the harm that is told is the first to be done */
    bool needs_partner;
    bool lead_matters;    /* partner wins the first trick, and the goal would fail if this seat led
                             next */
    Card lead_would_cost; /* the opponent's card that would then win, or NO_CARD if that varies */
} SureExplanation;

/* `card` is legal. It is set against the most natural card of the other kind among `rivals`. */
void explain_sure_card(SureExplanation *explanation, const Problem *problem, Card card,
                       CardSet rivals);

/* Each half has a cause of its own, and the risk has a name that suits them. */
bool is_well_explained(const SureExplanation *explanation);

/* Its causes say how a trick is won and not why the line is safe, or fit the wrong card as well. */
bool misses_the_point(const Explanation *account);
