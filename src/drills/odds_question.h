/* A suit to be played for so many tricks, and two lines of which one is clearly better. */
#pragma once

#include "base/random.h"
#include "odds/suit_lines.h"

typedef struct {
    Combination combination;
    int tricks;
    SuitLines found; /* of which the best and the next are the two */
} OddsQuestion;

/* At a higher level, the two chances are closer. */
void odds_question(OddsQuestion *question, int level, Random *random);
