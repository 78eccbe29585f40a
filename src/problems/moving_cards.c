#include "problems/moving_cards.h"

#include "playouts/oddness.h"

/* The most natural of those among `cards` that do best with open hands. */
static Card best_in_layout(const Problem *problem, CardSet cards) {
    const Play *play = &problem->play;
    const CardValues values = solver_values_among(problem->solver, play, cards);
    Card best = NO_CARD;
    int most = G_MININT;
    FOR_EACH_CARD (card, cards) {
        const int worth = 1000 * values.tricks[card] - 16 * card_oddness(play, card) -
                          (int)card_rank(card) + (card == usual_equal(play, card) ? 15 : 0);
        best = worth > most ? card : best;
        most = MAX(most, worth);
    }
    return best;
}

/* Those of `cards` that leave the solver's side sure of least. */
static CardSet most_testing(const Problem *problem, CardSet cards) {
    CardSet testing = 0;
    int least = G_MAXINT;
    FOR_EACH_CARD (card, cards) {
        const BlindPlay next = blind_after(&problem->blind, card);
        const int total = sure_total(problem->search, &next);
        testing = (total < least ? 0 : testing) | (total <= least ? card_bit(card) : 0);
        least = MIN(least, total);
    }
    return testing;
}

static void move_to_allow(Problem *problem, Card card) {
    Unseen after = blind_after(&problem->blind, card).unseen;
    Hands layout = unseen_layout_like(&after, problem->play.hands);
    layout.hands[problem->blind.turn] |= card_bit(card);
    *problem = problem_in_layout(problem, &layout);
}

Card problem_next_card(Problem *problem) {
    const CardSet legal = play_legal(&problem->play);
    const CardSet sure = cards_sure_of(problem->search, &problem->blind, problem->goal.tricks);
    const CardSet beating = blind_playable(&problem->blind) & ~sure;
    if (problem_awaits_solver(problem)) {
        return sure ? best_in_layout(problem, sure) : natural_card(&problem->play, legal);
    }
    if (!beating) {
        const bool is_partner =
            play_side(&problem->play, problem->blind.turn) == problem->goal.side;
        return best_in_layout(problem, is_partner ? legal : most_testing(problem, legal));
    }
    if (!(beating & legal)) {
        move_to_allow(problem, cards_cheapest(beating, problem->play.trump));
    }
    return best_in_layout(problem, beating & play_legal(&problem->play));
}

void problem_play_out(Problem *problem) {
    while (!play_over(&problem->play)) {
        problem_play(problem, problem_next_card(problem));
    }
}
