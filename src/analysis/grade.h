/* Judging a card on what its player could know. Sampling assumes that everyone sees through the
 * cards, which undervalues classical play, so the book's card is a mistake only on strong evidence
 * and close calls are not graded. */
#pragma once

#include "players/levels.h"

typedef enum {
    GRADE_GOOD,
    GRADE_CLOSE,
    GRADE_CONVENTION, /* as many tricks, but the wrong message for partner */
    GRADE_MISTAKE,
} GradeKind;

typedef struct {
    GradeKind kind;
    Advice advice; /* what the coach would play */
    Gap loss;      /* against that */
    int example;   /* a layout of the forecast in which the card costs most, or -1 */
} Grade;

Forecast coach_forecast(const Forecaster *forecaster, const View *view);
/* The layout in which `a` gains most over `b`, or -1 if it gains in none. */
int costliest_layout(const Forecast *forecast, Card a, Card b);

Grade grade_card(const View *view, const Forecast *forecast, Card card);

/* Why, in terms of these cards. */
Findings grade_reason(const View *view, Grade grade, Card card);
