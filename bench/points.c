/* points DEALS SEED
 *
 * An expert who knows the score against one who plays for tricks, at four all in Short Whist, where
 * the odd trick is game. Each deal is played both ways. To save time the book plays the first
 * tricks for both. */
#include "figures.h"
#include "games/all_games.h"
#include "rules/deal.h"

enum { TRICKS_BY_THE_BOOK = 6 };

static Forecaster forecaster;

static bool knowledge_wins(GameState state, int side) {
    const Play *play = &state.play;
    while (MAX(play->won[0], play->won[1]) <= BOOK) {
        View view = game_view(&state);
        const bool thinks = view.trick_count >= TRICKS_BY_THE_BOOK;
        if (!thinks || play_side(play, view.seat) != side) {
            view.to_win_game = view.to_lose_game = 0;
        }
        game_play_card(&state,
                       player_advice(thinks ? LEVEL_EXPERT : LEVEL_BOOK, &forecaster, &view).card);
    }
    return play->won[side] > BOOK;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        g_printerr("usage: points DEALS SEED\n");
        return 2;
    }
    const int deals = MAX((int)g_ascii_strtoll(argv[1], NULL, 10), 2);
    Random random = {g_ascii_strtoull(argv[2], NULL, 10)};
    forecaster.pool = pool_new((int)g_get_num_processors(), (SolverOptions){0});
    Mean won = {0};
    int swings[3] = {0};
    for (int i = 0; i < deals; i++) {
        Card pack[PACK_SIZE];
        deal_shuffle(&random, WHOLE_PACK, pack);
        const GameState state = four_handed_whist.deal(
            (GameRules){.game = &four_handed_whist, .scoring = {SHORT_GAME, false}}, pack,
            seat_after(NORTH, i), (int[SIDES]){SHORT_GAME - 1, SHORT_GAME - 1});
        const int wins = knowledge_wins(state, 0) + knowledge_wins(state, 1);
        mean_add(&won, wins * 50.0);
        swings[wins]++;
    }
    printf(
        "playing for points won %.2f%% +- %.2f of %d games: both of a pair %d times, neither %d\n",
        mean_of(won), mean_error(won), 2 * deals, swings[2], swings[0]);
    pool_free(forecaster.pool);
    return 0;
}
