/* dummy DEALS
 *
 * What the book and the expert gain from seeing the dummy, holding it and defending, against the
 * book that does not look at it. The expert plays a twentieth of the deals. */
#include <stdlib.h>

#include "figures.h"
#include "games/all_games.h"
#include "rules/deal.h"

/* The tricks of `side`, whose players look at the dummy unless `level` is LEVELS. */
static int tricks_for(GameState state, int side, Level level, const Forecaster *forecaster) {
    PublicFacts blind = state.known;
    blind.dummy = 0;
    while (!play_over(&state.play)) {
        const View view = view_of(&state.play, blind);
        const bool looks = level != LEVELS && play_side(&state.play, view.seat) == side;
        game_play_card(&state, looks ? game_advice(&state, level, forecaster).card
                                     : player_advice(LEVEL_BOOK, NULL, &view).card);
    }
    return state.play.won[side];
}

int main(int count, char **words) {
    const long deals = count > 1 ? strtol(words[1], NULL, 10) : 0;
    const Forecaster forecaster = {.pool =
                                       pool_new((int)g_get_num_processors(), (SolverOptions){0})};
    for (int match = 0; match < 2 * SIDES; match++) {
        const Level level = match < SIDES ? LEVEL_BOOK : LEVEL_EXPERT;
        const int side = match % SIDES;
        Random random = {1229};
        Mean gain = {0};
        for (long i = 0; i < (level == LEVEL_BOOK ? deals : deals / 20); i++) {
            Card pack[PACK_SIZE];
            deal_shuffle(&random, WHOLE_PACK, pack);
            const GameState state = dummy_whist.deal(
                (GameRules){.game = &dummy_whist, .scoring.to = LONG_GAME, .dummy = 1U << NORTH},
                pack, (Seat)(i % SEATS), (int[]){0, 0});
            mean_add(&gain, tricks_for(state, side, level, &forecaster) -
                                tricks_for(state, side, LEVELS, NULL));
        }
        printf("%s, %s: %+.2f +- %.2f tricks a deal\n", level == LEVEL_BOOK ? "book" : "expert",
               side ? "defending" : "holding", mean_of(gain), mean_error(gain));
        (void)fflush(stdout);
    }
    pool_free(forecaster.pool);
    return EXIT_SUCCESS;
}
