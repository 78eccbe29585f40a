/* A deal played out by the book, seen from South, that stops for a question. */
#pragma once

#include "coach/question.h"
#include "rules/stock.h"
#include "solver/solver.h"

typedef struct {
    StockGame start; /* a deal without a stock has drawn it all */
    StockGame end;
    Setting setting;
    CardSet suits; /* the whole suits that the question may be about, which the learner is told */
    Question question;
} DrillDeal;

/* False if the solver was cancelled. */
bool drill_deal(DrillKind kind, int level, Solver *solver, Random *random, DrillDeal *deal);
