/* The three computer players, for four hands or the last thirteen tricks of two. */
#pragma once

#include "coach/advice.h"
#include "coach/forecast.h"

typedef enum { LEVEL_NOVICE, LEVEL_BOOK, LEVEL_EXPERT, LEVELS } Level;

const char *level_name(Level level);

/* LEVELS if `name` is none of them. */
Level level_named(const char *name);

/* Only the expert uses `mind`. */
Advice player_advice(Level level, const Mind *mind, const View *view);

/* The book's card unless the forecast shows another to be clearly better. */
Advice expert_choice(const View *view, const Forecast *forecast);

/* There is nothing to weigh: the legal cards are all equal. */
bool has_no_choice(const View *view);
