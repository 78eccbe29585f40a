#include "themes/solution_turn.h"

SolutionTurn solution_turn(const Solution *solution, int at) {
    const Play *play = &solution->before[at];
    const Seat seat = play_turn(play);
    const Trick *trick = solution_trick(solution, at);
    return (SolutionTurn){
        .play = play,
        .seat = seat,
        .partner = seat_partner(seat),
        .left = seat_after(seat, 1),
        .right = seat_after(seat, 3),
        .card = solution_card(solution, at),
        .suit = card_suit(solution_card(solution, at)),
        .trumps = suit_cards(play->trump),
        .theirs = play->hands[seat_after(seat, 1)] | play->hands[seat_after(seat, 3)],
        .making = solution->right[at],
        .trick = trick,
        .after = solution_after_trick(solution, at),
        .won = solution_is_ours(solution, trick->winner),
        .ruffed = trick_is_ruffed(trick),
    };
}
