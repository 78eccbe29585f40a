/* Layouts of the unseen cards that fit a view. The view's pack must be exactly the cards dealt. */
#pragma once

#include "base/random.h"
#include "knowledge/view.h"

/* Draws evenly from all the layouts that fit what is certain: hand sizes, voids, the turn-up and
 * any faced hand. */
typedef struct {
    const View *view;
    Seat seats[3];
    int room[3];
    CardSet fixed[SEATS];
    CardSet free;
    /* The ways to place the suits from this one on, by the room left in the first two hands. */
    double ways[SUITS + 1][HAND_SIZE + 1][HAND_SIZE + 1];
} Sampler;

/* False if no layout fits. */
bool sampler_start(Sampler *sampler, const View *view);

/* How many cards of a suit a hand can now hold. */
typedef struct {
    int least;
    int most;
} LengthRange;

/* Exact, for the three other seats. */
void sampler_lengths(const Sampler *sampler, LengthRange lengths[SEATS][SUITS]);

/* Sets the cards that each seat holds now. */
void sampler_draw(const Sampler *sampler, Random *random, CardSet hands[SEATS]);

/* The deal in progress that has these hands and the view's cards played. */
Play layout_play(const View *view, const CardSet hands[SEATS]);
