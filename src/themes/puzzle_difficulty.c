#include "themes/puzzle_difficulty.h"

#include <math.h>

int distinct_cards(const Play *play, CardSet cards) {
    int count = 0;
    for (; cards; count++) {
        cards &= ~play_equals(play, cards_lowest(cards));
    }
    return count;
}

Difficulty difficulty_of(const Solution *solution) {
    Difficulty difficulty = {.cards = play_tricks_left(&solution->before[solution->first])};
    for (int at = solution->first; at < solution->end; at++) {
        const Play *play = &solution->before[at];
        if (solution_has_choice(solution, at)) {
            difficulty.guess += log2((double)distinct_cards(play, play_legal(play)) /
                                     distinct_cards(play, solution->right[at]));
            difficulty.traps +=
                !cards_have(solution->right[at], natural_card(play, play_legal(play)));
        }
    }
    return difficulty;
}

/* A two-card ending with one plain choice comes to about 600, and the hardest endings to 2,500. */
int difficulty_rating(Difficulty difficulty) {
    const double rating =
        370 + 70 * difficulty.cards + 90 * difficulty.guess + 110 * difficulty.traps;
    return 10 * (int)lround(fmin(rating, 3000) / 10);
}
