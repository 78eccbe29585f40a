/* A deal played out by the book, seen from South, that stops for a question. */
#pragma once

#include "drills/memory_question.h"
#include "games/game.h"

typedef struct {
    GameState start;
    GameState end;
    CardSet suits; /* the whole suits that the question may be about, which the learner is told */
    Question question;
} DrillDeal;

/* False if the solver was cancelled. */
bool drill_deal(DrillKind kind, int level, Solver *solver, Random *random, DrillDeal *deal);
