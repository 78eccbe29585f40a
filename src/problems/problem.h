/* A goal that is to be made however the hidden cards lie. */
#pragma once

#include "players/perfect_play.h"
#include "sure/sure_search.h"

/* `play` has one of the layouts that fit, and nothing that is told may depend on which. Copies
 * share the searches. */
typedef struct {
    Solver *solver;
    SureSearch *search;
    const Concealment *concealment;
    Goal goal;
    Play play;
    BlindPlay blind;
} Problem;

Problem problem_new(Solver *solver, const Play *play, const Concealment *concealment, Goal goal);
void problem_clear(Problem *problem);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Problem, problem_clear)

/* A copy at another point of the same deal, or with other facts. */
Problem problem_at(const Problem *problem, const Play *play, const Concealment *concealment);
Problem problem_in_layout(const Problem *problem, const Hands *layout);
void problem_play(Problem *problem, Card card);

bool problem_is_sure(const Problem *problem);
bool problem_is_decided(const Problem *problem);

/* The legal cards of the seat to play after which the goal is sure. */
CardSet problem_sure_cards(const Problem *problem);

/* The seat to play is seen, and on the side that has the goal. */
bool problem_awaits_solver(const Problem *problem);
bool partner_is_hidden(const Problem *problem);
