/* Half of an explanation: what one of the two cards does. */
#pragma once

#include "findings/finding.h"

/* A reason, as a sentence and the clause that it may hold. */
typedef struct {
    Finding facts;
    Finding clause;
    int trick;     /* of the clause */
    bool striking; /* the clause is worth saying by itself */
} Telling;
