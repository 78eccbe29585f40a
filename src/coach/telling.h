/* What is said of a judgement. */
#pragma once

#include "coach/judgement.h"

/* The words, and the inferences that they state. */
typedef struct {
    Findings findings;
    Inference used[2 * MOST_EVIDENCE];
    int used_count;
} Remarks;

/* It has no findings if there is nothing worth saying. */
Remarks tell_judgement(const Outlook *outlook, const Judgement *judgement);

/* At level 0, the evidence and the danger, or else the idea; after that, the card and why. */
Findings tell_coachs_hint(const Outlook *outlook, const Judgement *choice, int level);

/* What the card of a mistake would do, for one who has not played it. Nothing if that is unclear.
 */
Findings tell_danger(const Outlook *outlook, const Judgement *mistake);
