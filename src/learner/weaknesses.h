/* What the learner's bad habits cost, against the book's cards. */
#pragma once

#include "players/expected_tricks.h"
#include "progress/game_results.h"
#include "wording/topic_titles.h"

/* The habit that `card` goes against, or NULL if it is as good as the book's or no habit chose
 * that. */
const char *habit_at_stake(const View *view, Card card);

/* In expected tricks, whatever the score; it may be negative. The rest is played by the book,
 * because the solver sees through the cards and sets no value on informing partner. */
double cost_against_the_book(const View *view, const Forecast *forecast, Card card);

enum { MOST_WEAKNESSES = 3, DEALS_FOR_WEAKNESSES = 3 };

typedef struct {
    const Topic *habit;
    int times;
    double tricks_a_deal;
} Weakness;

typedef struct {
    int deals;
    int count; /* none until there are enough deals */
    Weakness costliest[MOST_WEAKNESSES];
} Weaknesses;

Weaknesses weaknesses_of(Store *store);
