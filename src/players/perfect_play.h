/* Perfect play with every hand open. A stopped solver gives legal cards that may be poor. */
#pragma once

#include "knowledge/view.h"
#include "solver/solver.h"

/* `side` is to have `tricks` in all, counting those that it has already won. */
typedef struct {
    int side;
    int tricks;
} Goal;

int goal_still_needed(Goal goal, const Play *play);

/* The tricks that `side` ends with after the best play of both sides. */
int best_total(Solver *solver, const Play *play, int side);

/* All that the side to play can take. */
Goal goal_of_most_tricks(Solver *solver, const Play *play);

/* The legal cards that keep the goal within reach, when its side is to play. */
CardSet cards_making_goal(Solver *solver, const Play *play, Goal goal);

/* The card that a beginner would play if it is among `choices`, else the cheapest of those. */
Card natural_card(const Play *play, CardSet choices);

/* A card that takes the most tricks for the side to play. Against the goal, it is the one among
 * equals that leaves the fewest right answers. */
Card perfect_card(Solver *solver, const Play *play, Goal goal);

/* The tricks that the cards of `seat` gave up, against the best with open hands. */
int tricks_given_up(Solver *solver, const Play *played, Seat seat);

/* Perfect cards from `play` until the goal is made or lost. */
Play play_out(Solver *solver, const Play *play, Goal goal);

typedef struct {
    Trick tricks[HAND_SIZE];
    int count;
} Tricks;

/* The tricks that `side` wins on the way from `play` to `end`, and the cards that win them. */
Tricks tricks_won_by(const Play *play, const Play *end, int side);
CardSet tricks_won_with(const Play *play, const Play *end, int side);
