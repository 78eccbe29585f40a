/* An explanation as one line of JSON, with the evidence for it. */
#pragma once

#include "causes/explanation.h"

typedef struct {
    const char *verdict;
    const char *cause;
    const char *text;
    const Explanation *explanation; /* a forced one has no lines */
    bool supposed;                  /* it is played in a layout that only fits a view */
} Evidence;

/* The caller frees it. */
char *evidence_json(Evidence evidence);
