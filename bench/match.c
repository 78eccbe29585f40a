/* match [--two] [--show] [--seed N] PLAYER PLAYER DEALS
 *
 * Plays each deal both ways, and prints the first player's edge in tricks a deal and how long the
 * slowest of its cards took. A player is a level, a table of the ladder from 1 to 5, or `sampler`:
 * the textbook method, which solves 20 layouts that are drawn evenly, and plays the card with the
 * most tricks. */
#include "figures.h"
#include "formats/saved_game.h"
#include "games/all_games.h"
#include "players/ladder.h"
#include "rules/deal.h"

enum { SAMPLER = LEVELS, NO_PLAYER = SAMPLER + LADDER_TABLES + 1, SAMPLERS_LAYOUTS = 20 };

static Forecaster forecaster;
static GArray *seconds;
static gboolean show;

static Card samplers_card(const View *view) {
    Sampler sampler;
    Random random = {view->dealt ^ view_played(view) << 1};
    CardValues values[SAMPLERS_LAYOUTS];
    Forecast forecast = {.legal = view_legal(view), .values = values};
    const int layouts =
        sampler_start(&sampler, view) && !has_no_choice(view) ? SAMPLERS_LAYOUTS : 0;
    for (int i = 0; i < layouts; i++) {
        CardSet hands[SEATS];
        sampler_draw(&sampler, &random, hands);
        pool_put(forecaster.pool,
                 &(PoolJob){.task = SOLVE_EVERY_CARD, .play = layout_play(view, hands)});
    }
    for (PoolJob job; forecast.count < layouts && pool_take(forecaster.pool, &job);) {
        values[forecast.count++] = job.values;
    }
    return forecast_best(&forecast, NO_CARD, NO_SUIT);
}

static Card timed_card(int player, const View *view) {
    const gint64 start = g_get_monotonic_time();
    const Card card = player == SAMPLER  ? samplers_card(view)
                      : player > SAMPLER ? ladder_card(player - SAMPLER, &forecaster, view)
                                         : player_advice((Level)player, &forecaster, view).card;
    const double taken = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
    g_array_append_vals(seconds, &taken,
                        player == LEVEL_EXPERT && cards_count(view_legal(view)) > 1);
    return card;
}

/* The tricks that `side` takes when the first player has it. */
static int play_deal(const int players[SIDES], int side, Play play, Card turn_up) {
    const PublicFacts known = {.pack = play_live_cards(&play), .turn_up = turn_up};
    while (!play_over(&play)) {
        const View view = view_of(&play, known);
        play_card(&play, timed_card(players[play_side(&play, view.seat) != side], &view));
    }
    if (show) {
        g_autofree char *text = saved_deal_text(&play, known);
        printf("%d %s\n", side, text);
    }
    return play.won[side];
}

static int play_pack(const int players[SIDES], int side, const Card pack[PACK_SIZE], Seat dealer,
                     bool two) {
    if (!two) {
        const Deal deal = deal_pack(pack, dealer, HAND_SIZE);
        return play_deal(players, side, deal_play(&deal), deal.turn_up);
    }
    GameState game = two_handed_whist.deal((GameRules){.game = &two_handed_whist}, pack, dealer,
                                           (int[SIDES]){0});
    Play ending;
    while (!game_is_solvable(&game, &ending)) {
        const int player = players[play_side(&game.play, play_turn(&game.play)) != side];
        game_play_card(&game, game_advice(&game, (Level)player, &forecaster).card);
    }
    return play_deal(players, side, ending, NO_CARD);
}

static int player_named(const char *name, bool two) {
    const Level level = level_named(name);
    gint64 table = 0;
    if (!two && g_ascii_string_to_signed(name, 10, 1, LADDER_TABLES, &table, NULL)) {
        return SAMPLER + (int)table;
    }
    return level != LEVELS                        ? (int)level
           : !two && g_str_equal(name, "sampler") ? SAMPLER
                                                  : NO_PLAYER;
}

int main(int argc, char **argv) {
    gboolean two = FALSE;
    gint64 seed = 1864;
    const GOptionEntry options[] = {
        {"two", 0, 0, G_OPTION_ARG_NONE, &two, "Two-handed Whist", NULL},
        {"show", 0, 0, G_OPTION_ARG_NONE, &show, "Print each deal, after the first player's side",
         NULL},
        {"seed", 0, 0, G_OPTION_ARG_INT64, &seed, "Seed of the deals", "N"},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new("PLAYER PLAYER DEALS");
    g_option_context_add_main_entries(context, options, NULL);
    if (!g_option_context_parse(context, &argc, &argv, NULL) || argc != 4 ||
        player_named(argv[1], two) == NO_PLAYER || player_named(argv[2], two) == NO_PLAYER) {
        g_printerr("usage: match [--two] [--show] [--seed N] PLAYER PLAYER DEALS\n");
        return 2;
    }
    const int players[SIDES] = {player_named(argv[1], two), player_named(argv[2], two)};
    const double deals = MAX(g_ascii_strtod(argv[3], NULL), 2);
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    forecaster.pool = pool_new((int)g_get_num_processors(), (SolverOptions){0});
    seconds = g_array_new(FALSE, FALSE, sizeof(double));
    Random random = {(uint64_t)seed};
    Mean edge = {0};
    for (int i = 0; i < deals; i++) {
        Card pack[PACK_SIZE];
        deal_shuffle(&random, WHOLE_PACK, pack);
        const Seat dealer = seat_after(NORTH, i);
        int tricks = 0;
        for (int side = 0; side < SIDES; side++) {
            tricks += play_pack(players, side, pack, dealer, two);
        }
        mean_add(&edge, (tricks - HAND_SIZE) / 2.0);
    }
    printf("%s against %s, %.0f deals both ways: %+.3f +- %.3f tricks a deal\n", argv[1], argv[2],
           deals, mean_of(edge), mean_error(edge));
    if (seconds->len) {
        g_array_sort(seconds, ascending);
        printf("expert's seconds a card: 95th percentile %.3f, slowest %.3f\n",
               g_array_index(seconds, double, seconds->len * 95 / 100),
               g_array_index(seconds, double, seconds->len - 1));
    }
    pool_free(forecaster.pool);
    return 0;
}
