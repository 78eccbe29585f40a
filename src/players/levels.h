/* The three computer players. */
#pragma once

#include "players/expert.h"

typedef enum { LEVEL_NOVICE, LEVEL_BOOK, LEVEL_EXPERT, LEVELS } Level;

/* LEVELS if `name` is none of them. */
Level level_named(const char *name);

/* Only the expert uses `forecaster`. */
Advice player_advice(Level level, const Forecaster *forecaster, const View *view);
