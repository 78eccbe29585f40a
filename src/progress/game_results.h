/* What the log says of the learner's games: which were won, and what each bad habit cost. */
#pragma once

#include <glib.h>

#include "cards/names.h"
#include "progress/attempt_log.h"

typedef struct {
    int won;
    int lost;
} GameRecord;

/* What a game at this table of the ladder is saved and logged under. */
Name ladder_game_name(int table);

/* For the games that are saved under `name`. */
GameRecord game_record(Store *store, const char *name);

typedef struct {
    char *habit;
    int times;
    double tricks; /* in all */
} HabitCost;

enum { DEALS_WEIGHED = 30 };

/* Over the latest DEALS_WEIGHED deals at most. */
typedef struct {
    int deals;
    GArray *costs; /* of HabitCost, the greatest first */
} HabitCosts;

HabitCosts habit_costs(Store *store);
void habit_costs_clear(HabitCosts *costs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HabitCosts, habit_costs_clear)
