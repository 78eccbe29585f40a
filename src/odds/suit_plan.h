/* Following a plan down the path on which the defenders play small cards, and finding one. */
#pragma once

#include "odds/suit_search.h"

#define CHANCE_ROUNDING 1e-9

typedef struct {
    const Combination *combination;
    SuitSearch *search;
} Planner;

/* A point in a plan, and the splits that it is still to win, of the cards that are out. */
typedef struct {
    SuitState state;
    Splits splits;
} Place;

/* In the order in which a player would think of them. */
typedef enum { CASHES, CROSSES, LEADS_TOWARDS, RUNS, DUCKS, MANNERS } Manner;

enum { MOST_STEPS = 4 * HAND_SIZE };

Manner manner_of(const Planner *planner, SuitState state, SuitStep step);

/* One hand plays its lowest card, and the other any. They come in the order of their manners. */
int list_steps(const Planner *planner, SuitState state, SuitStep steps[MOST_STEPS]);

/* A place that cannot be reached has no splits. */
Place place_after(const Planner *planner, Place place, SuitStep step, int second_group,
                  int fourth_group);
Place place_after_steps(const Planner *planner, Place place, const SuitStep *steps, int count);

static inline bool place_goes_on(Place place) {
    return !splits_are_empty(place.splits) && place.state.need > 0;
}

typedef struct {
    SuitPlan plan;
    Splits wins;
    double chance;
} WeighedPlan;

WeighedPlan plan_weighed(const Planner *planner, Place start, SuitPlan plan);

/* Adds the most natural of the best steps for as long as small cards can fall. */
WeighedPlan plan_completed(const Planner *planner, Place start, SuitPlan plan);
