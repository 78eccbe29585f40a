/* An explanation as one line of JSON, with the evidence for it. */
#pragma once

#include "causes/explanation.h"
#include "inference/inference.h"

typedef struct {
    const char *verdict;
    const char *cause;
    const char *text;
    const Explanation *explanation; /* a forced one has no lines */
    bool is_supposed;               /* the lines are played in one layout of many */
    const View *view;               /* NULL for a position */
    const Inference *inferences;
    int inference_count;
} Evidence;

/* The caller frees it. */
char *evidence_json(Evidence evidence);
