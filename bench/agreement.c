/* Compares every card's value with libdds on random positions of 1 to 13 cards. One solver answers
 * them all, and each deal is asked again with another trump and a card later. */
#include <glib.h>
#include <stdio.h>

#include "formats/position_line.h"
#include "support/oracle.h"
#include "support/positions.h"

static int disagreements;

static void compare(Solver *solver, const Play *play) {
    const CardValues ours = solver_card_values(solver, play);
    const CardValues theirs = oracle_card_values(play);
    if (!card_values_equal(&ours, &theirs)) {
        disagreements++;
        g_autofree char *line = position_line_text(play);
        printf("disagreement: %s\n", line);
    }
}

int main(int argc, char **argv) {
    int wanted = 100000;
    int seed = 7;
    int most_cards = HAND_SIZE;
    const GOptionEntry options[] = {
        {"positions", 0, 0, G_OPTION_ARG_INT, &wanted, "How many to compare", "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &seed, "Seed of the deals", "N"},
        {"cards", 0, 0, G_OPTION_ARG_INT, &most_cards, "The longest hands", "N"},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_add_main_entries(context, options, NULL);
    if (!g_option_context_parse(context, &argc, &argv, NULL)) {
        return 2;
    }
    Solver *solver = solver_new((SolverOptions){0});
    Random random = {(uint64_t)seed};
    int compared = 0;
    while (compared < wanted) {
        Play play = random_position(&random, 1 + random_below(&random, most_cards));
        compare(solver, &play);
        const Suit other_trump = (Suit)((play.trump + 1) % (SUITS + 1));
        play_card(&play, deal_draw(&random, play_legal(&play)));
        if (!play_over(&play)) {
            compare(solver, &play);
            compared++;
        }
        if (play.played < SEATS) {
            const Play again = play_start(play.dealt, other_trump, play.first_leader);
            compare(solver, &again);
            compared++;
        }
        compared++;
    }
    solver_free(solver);
    printf("%d positions, %d disagreements\n", compared, disagreements);
    return disagreements != 0;
}
