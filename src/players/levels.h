/* The three computer players. */
#pragma once

#include "players/advice.h"
#include "players/expected_tricks.h"

typedef enum { LEVEL_NOVICE, LEVEL_BOOK, LEVEL_EXPERT, LEVELS } Level;

/* LEVELS if `name` is none of them. */
Level level_named(const char *name);

/* Only the expert uses `forecaster`. */
Advice player_advice(Level level, const Forecaster *forecaster, const View *view);

/* What the expert goes by. It has no layouts where the book is left to decide. */
Forecast expert_forecast(const Forecaster *forecaster, const View *view);

/* The book's card unless the forecast shows another to be clearly better. */
Advice expert_choice(const View *view, const Forecast *forecast);

/* There is nothing to weigh: the legal cards are all equal. */
bool has_no_choice(const View *view);
