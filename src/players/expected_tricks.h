/* What each card can expect: layouts are drawn to fit the view, and each is solved. Effort is
 * counted in layouts, never in seconds, so that a seed gives the same game on any machine. */
#pragma once

#include "players/likely_layouts.h"
#include "solver/thread_pool.h"

/* What a forecast needs. */
typedef struct {
    SolverPool *pool;
    uint64_t seed;
    int most_layouts; /* for quick and rough thinking; 0 for no limit */
} Forecaster;

typedef struct {
    int count; /* 0 if the search was cancelled */
    CardSet legal;
    Hands *layouts;
    CardValues *values;
} Forecast;

/* By how many tricks one card beats another on average, and the standard error of that. */
typedef struct {
    double tricks;
    double error;
} Gap;

/* At most POOL_CAPACITY layouts. Two hands have only one. */
Forecast forecast_cards(const Forecaster *forecaster, const View *view, int layouts);
void forecast_clear(Forecast *forecast);

/* Tricks for the view's side from the current trick on. */
double forecast_mean(const Forecast *forecast, Card card);
Gap forecast_gap(const Forecast *forecast, Card better, Card worse);

/* The card with the greatest mean: `favourite` if none is greater, else the cheapest such. */
Card forecast_best(const Forecast *forecast, Card favourite, Suit trump);
