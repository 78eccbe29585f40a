#include "support/minimax.h"

int minimax_total(const Play *play, int side) {
    if (play_over(play)) {
        return play->won[side];
    }
    const bool own_turn = play_side(play, play_turn(play)) == side;
    int best = own_turn ? -1 : PACK_SIZE;
    const CardSet legal = play_legal(play);
    FOR_EACH_CARD (card, legal) {
        const Play next = play_after(play, card);
        const int total = minimax_total(&next, side);
        best = (total > best) == own_turn ? total : best;
    }
    return best;
}

bool minimax_reaches(const Play *play, int side, int total) {
    if (play->won[side] >= total || play->won[side] + play_tricks_left(play) < total) {
        return play->won[side] >= total;
    }
    const bool own_turn = play_side(play, play_turn(play)) == side;
    const CardSet legal = play_legal(play);
    FOR_EACH_CARD (card, legal) {
        const Play next = play_after(play, card);
        if (minimax_reaches(&next, side, total) == own_turn) {
            return own_turn;
        }
    }
    return !own_turn;
}
