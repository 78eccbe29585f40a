/* The opponents at five tables, from gentle to expert. */
#pragma once

#include "players/levels.h"

enum { LADDER_TABLES = 5 };

/* `table` counts from 1. The same view always gives the same card. */
Card ladder_card(int table, const Forecaster *forecaster, const View *view);
