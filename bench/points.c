/* points DEALS SEED
 *
 * An expert who knows the score against one who plays for tricks, in games of Short Whist from
 * scores near the end. Each is played both ways. To save time the book plays the first tricks, and
 * any further deals, for both. */
#include "figures.h"
#include "games/all_games.h"
#include "rules/deal.h"

enum { TRICKS_BY_THE_BOOK = 5 };

static const int scores[][SIDES] = {{4, 4}, {4, 3}, {3, 3}, {4, 2}, {4, 4}, {4, 0}};
static const Scoring scoring = {SHORT_GAME, false};
static Forecaster forecaster;

static DealScore play_deal(Random *random, Seat dealer, const int points[SIDES], int knowing_side) {
    Card pack[PACK_SIZE];
    deal_shuffle(random, WHOLE_PACK, pack);
    GameState state = four_handed_whist.deal(
        (GameRules){.game = &four_handed_whist, .scoring = scoring}, pack, dealer, points);
    const Play *play = &state.play;
    const int *for_game = state.known.to_win_game;
    while (!play_over(play) && play->won[0] < for_game[0] && play->won[1] < for_game[1]) {
        View view = game_view(&state);
        const bool thinks = knowing_side != NO_SIDE && view.trick_count >= TRICKS_BY_THE_BOOK;
        if (!thinks || play_side(play, view.seat) != knowing_side) {
            view.to_win_game = view.to_lose_game = 0;
        }
        game_play_card(&state,
                       player_advice(thinks ? LEVEL_EXPERT : LEVEL_BOOK, &forecaster, &view).card);
    }
    return score_deal(scoring, points, score_tally(play));
}

static bool knowledge_wins(Random random, Seat dealer, const int points[SIDES], int side) {
    DealScore score = play_deal(&random, dealer, points, side);
    while (score.winner == NO_SIDE) {
        dealer = seat_after(dealer, 1);
        score = play_deal(&random, dealer, score.points, NO_SIDE);
    }
    return score.winner == side;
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
        const Random packs = {random_next(&random)};
        const Seat dealer = (Seat)random_below(&random, SEATS);
        const int *points = scores[i % (int)G_N_ELEMENTS(scores)];
        const int wins =
            knowledge_wins(packs, dealer, points, 0) + knowledge_wins(packs, dealer, points, 1);
        mean_add(&won, wins * 50.0);
        swings[wins]++;
    }
    printf(
        "playing for points won %.2f%% +- %.2f of %d games: both of a pair %d times, neither %d\n",
        mean_of(won), mean_error(won), 2 * deals, swings[2], swings[0]);
    pool_free(forecaster.pool);
    return 0;
}
