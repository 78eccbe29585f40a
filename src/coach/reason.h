/* Why one card can expect more tricks than another, with hidden hands. */
#pragma once

#include "causes/explanation.h"
#include "inference/inference.h"
#include "players/expected_tricks.h"

/* All that the coach has worked out about one turn. */
typedef struct {
    View view;
    Forecast forecast;
    Reading *reading;
    Solver *solver;
} Outlook;

enum { MOST_EVIDENCE = 2 };

/* What one card does, and what is known or likely that makes it so. */
typedef struct {
    Telling telling;
    Inference evidence[MOST_EVIDENCE];
    int evidence_count;
    int weight; /* 0 if nothing was found */
} Argument;

typedef struct {
    Card worse;
    Card better;
    Argument flaw;  /* of the worse card */
    Argument point; /* of the better */
    bool supposes;  /* both are told of the example alone */
    int example;    /* a layout of the forecast in which the better card gains, or -1 */
} Reason;

static inline Cause reason_cause(const Reason *reason) {
    const Argument *chief = reason->flaw.telling.facts.cause ? &reason->flaw : &reason->point;
    return chief->telling.facts.cause;
}

/* Contrasts the two cards in a layout of the forecast that parts them. */
void explain_in_layout(Explanation *explanation, const Outlook *outlook, int layout, Card worse,
                       Card better);
