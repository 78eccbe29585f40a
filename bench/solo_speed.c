/* solo_speed DEALS SEED
 *
 * CPU time to solve whole deals of Solo Whist as the book has called them, that many of each
 * kind. Each search starts empty. */
#include <stdlib.h>
#include <time.h>

#include "figures.h"
#include "games/all_games.h"
#include "rules/deal.h"

typedef enum { ONE_AGAINST_THREE, SIDE_BY_SIDE, MISERE, KINDS } Kind;

static const char *const kind_names[KINDS] = {"One against three", "Side by side", "Misère"};

static Kind kind_of(const Play *play) {
    if (play_over(play) || seating_alternates(play->seating)) {
        return KINDS;
    }
    return play->misere                                  ? MISERE
           : seating_lone_seat(play->seating) == NO_SEAT ? SIDE_BY_SIDE
                                                         : ONE_AGAINST_THREE;
}

static Play called_deal(Random *random, Kind kind) {
    for (;;) {
        Card pack[PACK_SIZE];
        deal_shuffle(random, WHOLE_PACK, pack);
        GameState state = game_deal(series_rules(&solo_whist, 1, NULL), pack, NORTH, (int[]){0, 0},
                                    &(ScoreSheet){0});
        while (game_is_calling(&state)) {
            solo_whist.calling->make(&state, solo_whist.calling->choose(&state, LEVEL_BOOK, NULL));
        }
        if (kind_of(&state.play) == kind) {
            return state.play;
        }
    }
}

int main(int count, char **words) {
    const long deals = count == 3 ? strtol(words[1], NULL, 10) : 0;
    if (deals < 1) {
        (void)fputs("usage: solo_speed DEALS SEED\n", stderr);
        return 2;
    }
    Random random = {strtoull(words[2], NULL, 10)};
    Solver *solver = solver_new((SolverOptions){0});
    for (Kind kind = ONE_AGAINST_THREE; kind < KINDS; kind++) {
        g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
        for (long i = 0; i < deals; i++) {
            const Play play = called_deal(&random, kind);
            solver_forget(solver);
            const clock_t start = clock();
            solver_value(solver, &play);
            const double milliseconds = 1e3 * (double)(clock() - start) / CLOCKS_PER_SEC;
            g_array_append_val(times, milliseconds);
        }
        print_spread(kind_names[kind], times);
    }
    solver_free(solver);
    return EXIT_SUCCESS;
}
