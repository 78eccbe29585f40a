/* Judging a card on what its player could know. Sampling assumes that everyone sees through the
 * cards, which undervalues classical play, so the book's card is a mistake only on strong evidence
 * and close calls are not graded. */
#pragma once

#include "coach/game_at_stake.h"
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
    Gap loss;      /* against that, as loss_against counts it */
} Grade;

Forecast coach_forecast(const Forecaster *forecaster, const View *view);

/* In tricks, unless the chance of the game or of a contract parts the cards: then in what a trick
 * is worth for that.
 */
Gap loss_against(const Forecast *forecast, Card better, Card worse);

Grade grade_card(const View *view, const Forecast *forecast, Card card);
