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
} Grade;

Forecast coach_forecast(const Forecaster *forecaster, const View *view);

Grade grade_card(const View *view, const Forecast *forecast, Card card);
