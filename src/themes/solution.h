/* A line of play that makes a goal with four open hands, and questions that a proof asks of it. */
#pragma once

#include "players/perfect_play.h"

/* Cards are numbered as in the Play's history. The line begins at the start of the trick in which
 * the problem opens, and ends with the trick that makes the goal. */
typedef struct {
    Solver *solver;
    Goal goal;
    int first; /* the problem's first card */
    int end;
    Play before[PACK_SIZE + 1];
    CardSet right[PACK_SIZE]; /* the cards that make the goal at its side's turns; else empty */
} Solution;

/* Follows `played`, which goes on from `opening`, and then the best play of both sides. False if
 * the goal is not made, or there are not four hands. */
bool solution_find(Solution *solution, Solver *solver, const Play *opening, const Play *played,
                   Goal goal);

static inline Card solution_card(const Solution *solution, int at) {
    return solution->before[at + 1].history[at];
}

/* The position after the trick to which card `at` was played, and that trick. */
static inline const Play *solution_after_trick(const Solution *solution, int at) {
    return &solution->before[at - at % SEATS + SEATS];
}

static inline const Trick *solution_trick(const Solution *solution, int at) {
    return &solution_after_trick(solution, at)->last_trick;
}

static inline bool solution_is_ours(const Solution *solution, Seat seat) {
    return (int)(seat % SIDES) == solution->goal.side;
}

/* Some legal card loses the goal at this turn. */
bool solution_has_choice(const Solution *solution, int at);

/* The first trick after that of card `at` that is won with one of `cards`, or NULL. */
const Trick *solution_later_win(const Solution *solution, int at, CardSet cards);

/* Whether the goal can be made with one thing changed. Each keeps the tricks won, and any trick in
 * progress. */
bool holds_with_hands(const Solution *solution, const Play *play, const CardSet hands[SEATS]);
bool holds_with_exchange(const Solution *solution, const Play *play, Card a, Card b);
bool holds_with_leader(const Solution *solution, const Play *play, Seat leader);

/* The goal fails if `card` changes places with the lowest of its suit that the other side holds. A
 * card with nothing of theirs below it has no rank to lose, and passes. */
bool rank_is_needed(const Solution *solution, const Play *play, Card card);
