/* What each card can expect, in layouts that are drawn to fit the view. Each is solved with open
 * hands, which overrates a line that needs a good guess or a clever partner, and is also played out
 * by the book, which does not. Effort is counted in layouts, never in seconds, so that a seed gives
 * the same game on any machine. */
#pragma once

#include "players/likely_layouts.h"
#include "players/stakes.h"
#include "solver/thread_pool.h"

/* What a forecast needs. */
typedef struct {
    SolverPool *pool;
    uint64_t seed;
    int most_layouts; /* for quick and rough thinking; 0 for no limit */
} Forecaster;

typedef struct {
    int count;     /* 0 if the search was cancelled */
    CardSet legal; /* the cards that have a value in every layout */
    Hands *layouts;
    CardValues *values;
    struct {
        int count; /* with two hands there is one, which is not played out */
        Hands *layouts;
        CardValues *values;
        int taken; /* so many of these layouts have been given to the solver */
    } by_book;
    Stakes stakes;
    double chance_in_a_trick; /* of winning the game, if the stakes matter */
} Forecast;

/* By how many tricks one card beats another on average, and the standard error of that. */
typedef struct {
    double tricks;
    double error;
} Gap;

/* As many as can be solved without keeping the table waiting. */
int layouts_to_solve(const View *view);

/* Two hands have only one layout. */
Forecast forecast_cards(const Forecaster *forecaster, const View *view, int layouts);
void forecast_clear(Forecast *forecast);

/* The same in steps, between which cards may be taken out of `legal`. The first solves nothing, and
 * draws at least `layouts`. The second returns false if there are none left to solve. */
Forecast forecast_begin(const Forecaster *forecaster, const View *view, int layouts);
bool forecast_solve_more(Forecast *forecast, const Forecaster *forecaster, const View *view,
                         int layouts);

/* Tricks with open hands, for the view's side from the current trick on. */
double forecast_mean(const Forecast *forecast, Card card);
Gap forecast_gap(const Forecast *forecast, Card better, Card worse);

/* The card with the greatest mean: `favourite` if none is greater, else the cheapest such. */
Card forecast_best(const Forecast *forecast, Card favourite, Suit trump);

/* The chance of winning the game or the contract after `card`, if the stakes matter. */
double forecast_chance(const Forecast *forecast, Card card);

/* The gap in tricks or, if the stakes matter, in the chance of the game, counted in what a trick is
 * worth here. The first is with open hands, the second as the book plays, and the third by both. */
Gap forecast_gain(const Forecast *forecast, Card better, Card worse);
Gap forecast_gain_by_book(const Forecast *forecast, Card better, Card worse);
Gap forecast_gain_in_play(const Forecast *forecast, Card better, Card worse);
