#include "problems/problem.h"

Problem problem_at(const Problem *problem, const Play *play, const Concealment *concealment) {
    const Unseen unseen = unseen_of(play, concealment);
    return (Problem){problem->solver, problem->search,
                     concealment,     problem->goal,
                     *play,           blind_play_of(play, &unseen, problem->goal.side)};
}

Problem problem_new(Solver *solver, const Play *play, const Concealment *concealment, Goal goal) {
    const Problem searches = {
        .solver = solver, .search = sure_search_new(solver_cancel(solver)), .goal = goal};
    return problem_at(&searches, play, concealment);
}

void problem_clear(Problem *problem) {
    g_clear_pointer(&problem->search, sure_search_free);
}

Problem problem_in_layout(const Problem *problem, const Hands *layout) {
    Problem moved = *problem;
    moved.play = play_with_hands(&problem->play, layout);
    return moved;
}

void problem_play(Problem *problem, Card card) {
    play_card(&problem->play, card);
    problem->blind = blind_after(&problem->blind, card);
}

bool problem_is_sure(const Problem *problem) {
    return is_sure_of(problem->search, &problem->blind, problem->goal.tricks);
}

bool problem_is_decided(const Problem *problem) {
    const int needed = goal_still_needed(problem->goal, &problem->play);
    return needed <= 0 || needed > play_tricks_left(&problem->play);
}

CardSet problem_sure_cards(const Problem *problem) {
    return cards_sure_of(problem->search, &problem->blind, problem->goal.tricks) &
           play_legal(&problem->play);
}

bool problem_awaits_solver(const Problem *problem) {
    const Seat seat = play_turn(&problem->play);
    return play_side(&problem->play, seat) == problem->goal.side &&
           !seats_have(problem->concealment->hidden, seat);
}

bool partner_is_hidden(const Problem *problem) {
    const Seats side = 1U << problem->goal.side | 1U << (problem->goal.side + SIDES);
    return problem->concealment->hidden & side;
}
