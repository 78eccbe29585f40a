#include "players/perfect_play.h"

#include <limits.h>

#include "contracts/contract_book.h"
#include "players/novice.h"

int goal_still_needed(Goal goal, const Play *play) {
    return goal.tricks - play->won[goal.side];
}

static int side_to_play(const Play *play) {
    return play_side(play, play_turn(play));
}

int best_total(Solver *solver, const Play *play, int side) {
    const int value = solver_value(solver, play);
    return play->won[side] + (side_to_play(play) == side ? value : play_tricks_left(play) - value);
}

Goal goal_of_most_tricks(Solver *solver, const Play *play) {
    const int side = side_to_play(play);
    return (Goal){side, best_total(solver, play, side)};
}

CardSet cards_making_goal(Solver *solver, const Play *play, Goal goal) {
    return solver_cards_reaching(solver, play, goal_still_needed(goal, play));
}

static CardSet best_cards(Solver *solver, const Play *play) {
    const CardSet best = solver_cards_reaching(solver, play, solver_value(solver, play));
    return solver_stopped(solver) ? play_legal(play) : best;
}

Card natural_card(const Play *play, CardSet choices) {
    const Contract contract = {.callers = play->misere ? seating_first_side(play->seating) : 0};
    const View view =
        view_of(play, (PublicFacts){.pack = play_live_cards(play), .contract = contract});
    const Card suggested =
        play->misere ? book_advice_for_misere(&view).card : novice_advice(&view).card;
    return cards_have(choices, suggested) ? suggested : cards_cheapest(choices, play->trump);
}

typedef struct {
    CardSet cards;
    int ease; /* grows with the right answers left, and shrinks a little with the wrong ones */
} Defences;

static Defences hardest_defences(Solver *solver, const Play *play, Goal goal);

static int ease_of(Solver *solver, const Play *play, Goal goal) {
    if (play_over(play)) {
        return 0;
    }
    if (side_to_play(play) != goal.side) {
        return hardest_defences(solver, play, goal).ease;
    }
    const int right = cards_count(cards_making_goal(solver, play, goal));
    const bool can_go_wrong = right < cards_count(play_legal(play));
    return right == 0 ? 0 : 2 * right - can_go_wrong;
}

static Defences hardest_defences(Solver *solver, const Play *play, Goal goal) {
    Defences hardest = {0, INT_MAX};
    for (CardSet rest = best_cards(solver, play); rest;) {
        const Card card = cards_lowest(rest);
        const CardSet equals = play_equals(play, card);
        const Play next = play_after(play, card);
        const int ease = ease_of(solver, &next, goal);
        if (ease <= hardest.ease) {
            hardest = (Defences){(ease == hardest.ease ? hardest.cards : 0) | equals, ease};
        }
        rest &= ~equals;
    }
    return hardest;
}

Card perfect_card(Solver *solver, const Play *play, Goal goal) {
    const CardSet legal = play_legal(play);
    if (play_equals(play, cards_lowest(legal)) == legal) {
        return natural_card(play, legal);
    }
    return natural_card(play, side_to_play(play) == goal.side
                                  ? best_cards(solver, play)
                                  : hardest_defences(solver, play, goal).cards);
}

int tricks_given_up(Solver *solver, const Play *played, Seat seat) {
    const int side = play_side(played, seat);
    int lost = 0;
    for (Play play = play_rewound(played); play.played < played->played;) {
        const Play next = play_after(&play, played->history[play.played]);
        lost += play_turn(&play) == seat
                    ? best_total(solver, &play, side) - best_total(solver, &next, side)
                    : 0;
        play = next;
    }
    return lost;
}

Play play_out(Solver *solver, const Play *play, Goal goal) {
    Play end = *play;
    while (goal_still_needed(goal, &end) > 0 &&
           goal_still_needed(goal, &end) <= play_tricks_left(&end)) {
        play_card(&end, natural_card(&end, best_cards(solver, &end)));
    }
    return end;
}

Tricks tricks_won_by(const Play *play, const Play *end, int side) {
    Tricks won = {0};
    for (Play now = *play; now.played < end->played;) {
        play_card(&now, end->history[now.played]);
        if (now.trick.count == 0 && play_side(&now, now.last_trick.winner) == side) {
            won.tricks[won.count++] = now.last_trick;
        }
    }
    return won;
}

CardSet tricks_won_with(const Play *play, const Play *end, int side) {
    const Tricks won = tricks_won_by(play, end, side);
    CardSet winners = 0;
    for (int i = 0; i < won.count; i++) {
        winners |= card_bit(won.tricks[i].best);
    }
    return winners;
}
