/* Tests of a cause: change one thing in the position after the first trick, and solve again. */
#include "causes/contrast.h"
#include "players/perfect_play.h"
#include "playouts/idle_card.h"

enum { DOUBT = 4 };

static int total_in(const Contrast *contrast, const Play *play) {
    return best_total(contrast->right.swing.solver, play, contrast->side);
}

static bool mends(const Contrast *contrast, const Play *wrong) {
    return total_in(contrast, wrong) > playout_end(&contrast->wrong.line)->won[contrast->side];
}

static bool makes_a_difference(const Contrast *contrast, const Play *right, const Play *wrong) {
    return total_in(contrast, right) < playout_end(&contrast->right.line)->won[contrast->side] ||
           mends(contrast, wrong);
}

/* A card that has won the trick is not tested, because giving it back would give a trick. */
void test_cards_of(Contrast *contrast, Seat seat) {
    Play right = contrast->right.line.before[1];
    Play wrong = contrast->wrong.line.before[1];
    const bool won =
        (contrast->right.trick->winner == seat) != (contrast->wrong.trick->winner == seat);
    right.hands[seat] = contrast->wrong.line.before[1].hands[seat];
    wrong.hands[seat] = contrast->right.line.before[1].hands[seat];
    contrast->doubt = won || right.hands[seat] == wrong.hands[seat] ||
                              makes_a_difference(contrast, &right, &wrong)
                          ? 0
                          : DOUBT;
}

void test_the_lead(Contrast *contrast) {
    Play right = contrast->right.line.before[1];
    Play wrong = contrast->wrong.line.before[1];
    right.trick.leader = contrast->wrong.trick->winner;
    wrong.trick.leader = contrast->right.trick->winner;
    contrast->doubt = makes_a_difference(contrast, &right, &wrong) ? 0 : DOUBT;
}

bool exchange_mends(const Contrast *contrast, Card a, Card b) {
    const CardSet both = card_bit(a) | card_bit(b);
    Play wrong = contrast->wrong.line.before[1];
    if ((side_cards(&wrong, contrast->side) & both) != both) {
        return false;
    }
    FOR_EACH_SEAT (seat) {
        wrong.hands[seat] ^= wrong.hands[seat] & both ? both : 0;
    }
    return mends(contrast, &wrong);
}

bool is_a_burden(const Contrast *contrast, Seat seat, Card card, Suit except) {
    FOR_EACH_SUIT (suit) {
        Play wrong = contrast->wrong.line.before[1];
        if (suit != except && make_idle(&wrong, seat, card, suit) && mends(contrast, &wrong)) {
            return true;
        }
    }
    return false;
}

void test_discard(Contrast *contrast, Seat seat) {
    const Card kept = trick_card_of(contrast->right.trick, seat);
    const Card thrown = trick_card_of(contrast->wrong.trick, seat);
    const bool master = !cards_above(side_cards(contrast->play, !contrast->side), thrown);
    const bool none_right =
        seat == contrast->seat && !(contrast->making & ~suit_cards(contrast->trump));
    if (none_right || (!master && is_a_burden(contrast, seat, kept, card_suit(thrown)))) {
        contrast->doubt = DOUBT;
    }
}
