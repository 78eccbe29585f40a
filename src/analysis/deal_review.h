/* Going back over one seat's cards, and over partner's that cost tricks. Dummy's cards are its
 * holder's. */
#pragma once

#include "analysis/moment.h"

enum { MOST_KEY_MOMENTS = 3, MOST_PARTNERS_MOMENTS = 2, MOST_TAKEAWAYS = 2 };

/* The faults of one kind. */
typedef struct {
    const Moment *worst;
    int count;
    double loss;
} Takeaway;

/* Its pointers are into itself, so it is not to be copied. */
typedef struct {
    Moment moments[2 * HAND_SIZE];
    int count;
    const Moment *keys[MOST_KEY_MOMENTS]; /* the moments that mattered, weightiest first */
    int key_count;
    Moment partners[MOST_PARTNERS_MOMENTS]; /* the earliest mistakes that cost tricks */
    int partners_count;
    Takeaway takeaways[MOST_TAKEAWAYS];
    int takeaway_count;
} Review;

/* `played` is the deal as far as it went. */
void review_deal(Review *review, const Forecaster *forecaster, Solver *solver,
                 const GameState *played, Seat seat);
