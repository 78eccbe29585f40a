#include "themes/solution.h"

#include <string.h>

static bool solution_holds(const Solution *solution, const Play *play) {
    const int needed = goal_still_needed(solution->goal, play);
    return needed <= 0 ||
           (needed <= play_tricks_left(play) &&
            best_total(solution->solver, play, solution->goal.side) >= solution->goal.tricks);
}

bool solution_find(Solution *solution, Solver *solver, const Play *opening, const Play *played,
                   Goal goal) {
    solution->solver = solver;
    solution->goal = goal;
    solution->first = opening->played;
    solution->end = 0;
    if (opening->seating != &two_partnerships || goal_still_needed(goal, opening) <= 0 ||
        !solution_holds(solution, played)) {
        return false;
    }
    Play play = play_trick_start(opening);
    while (goal_still_needed(goal, &play) > 0 && !play_over(&play)) {
        const int at = play.played;
        const bool asked = at >= solution->first && solution_is_ours(solution, play_turn(&play));
        solution->before[at] = play;
        solution->right[at] = asked ? cards_making_goal(solver, &play, goal) : 0;
        play_card(&play,
                  at < played->played ? played->history[at] : perfect_card(solver, &play, goal));
    }
    solution->end = play.played;
    solution->before[play.played] = play;
    return !solver_stopped(solver);
}

bool solution_has_choice(const Solution *solution, int at) {
    return solution->right[at] && solution->right[at] != play_legal(&solution->before[at]);
}

const Trick *solution_later_win(const Solution *solution, int at, CardSet cards) {
    for (at += SEATS; at < solution->end; at += SEATS) {
        if (cards_have(cards, solution_trick(solution, at)->best)) {
            return solution_trick(solution, at);
        }
    }
    return NULL;
}

bool holds_with_hands(const Solution *solution, const Play *play, const CardSet hands[SEATS]) {
    Play changed = *play;
    memcpy(changed.hands, hands, sizeof changed.hands);
    changed = play_ending(&changed);
    memcpy(changed.won, play->won, sizeof changed.won);
    return solution_holds(solution, &changed);
}

bool holds_with_exchange(const Solution *solution, const Play *play, Card a, Card b) {
    const CardSet both = card_bit(a) | card_bit(b);
    CardSet hands[SEATS];
    FOR_EACH_SEAT (seat) {
        hands[seat] = play->hands[seat] ^ (play->hands[seat] & both ? both : 0);
    }
    return holds_with_hands(solution, play, hands);
}

bool holds_with_leader(const Solution *solution, const Play *play, Seat leader) {
    Play changed = *play;
    changed.trick.leader = leader;
    return holds_with_hands(solution, &changed, play->hands);
}

bool rank_is_needed(const Solution *solution, const Play *play, Card card) {
    const Seat enemy = (Seat)!solution->goal.side;
    const Card low =
        cards_lowest(cards_below(play->hands[enemy] | play->hands[seat_partner(enemy)], card));
    return low == NO_CARD || !holds_with_exchange(solution, play, card, low);
}
