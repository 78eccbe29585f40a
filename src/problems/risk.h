/* The layouts in which a card fails even with every hand open, and the simplest way to name them.
 */
#pragma once

#include "inference/reading.h"
#include "problems/problem.h"

typedef enum {
    RISK_ALWAYS,
    RISK_WHENEVER, /* it fails in every layout that meets the conditions */
    RISK_SOMETIMES,
    RISK_LATER, /* in none that was tried: it leaves a guess, or needs a hidden partner's help */
} RiskKind;

enum { MOST_CONDITIONS = 2, MOST_NAMINGS = 16, MOST_EXAMPLES = 4 };

/* Conditions on the hands as they are now, under which the card always fails. */
typedef struct {
    Holding conditions[MOST_CONDITIONS];
    int count;
    bool either; /* the one condition is as fatal in the other opponent's hand */
    int layouts; /* that it accounts for */
} Naming;

bool naming_fits(const Naming *naming, const Hands *layout);

typedef struct {
    RiskKind kind;
    int failures;
    double share;                 /* of the layouts, in which it fails */
    Naming namings[MOST_NAMINGS]; /* the widest first; the examples fit that one */
    int naming_count;
    Hands examples[MOST_EXAMPLES]; /* the most usual first */
    int example_count;
} Risk;

Risk risk_of(const Problem *problem, Card card);

/* Only the share, which is quicker, and from a sample if there are many layouts. */
double share_failing(const Problem *problem, Card card);
