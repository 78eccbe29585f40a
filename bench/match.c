/* match [--two] [--seed N] LEVEL LEVEL DEALS
 *
 * Plays each deal both ways, and prints the first player's edge in tricks a deal and how long the
 * slowest of its cards took. */
#include <glib.h>
#include <math.h>
#include <stdio.h>

#include "games/all_games.h"
#include "rules/deal.h"

static Forecaster forecaster;
static GArray *seconds;

static Card timed_card(Level level, const Play *play, PublicFacts known) {
    const gint64 start = g_get_monotonic_time();
    const View view = view_of(play, known);
    const Card card = player_advice(level, &forecaster, &view).card;
    const double taken = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
    g_array_append_vals(seconds, &taken, level == LEVEL_EXPERT);
    return card;
}

/* The tricks that side 0 takes. */
static int play_deal(const Level levels[SIDES], Play play, Card turn_up) {
    const PublicFacts known = {.pack = play_live_cards(&play), .turn_up = turn_up};
    while (!play_over(&play)) {
        play_card(&play, timed_card(levels[play_side(&play, play_turn(&play))], &play, known));
    }
    return play.won[0];
}

static int play_pack(const Level levels[SIDES], const Card pack[PACK_SIZE], Seat dealer, bool two) {
    if (!two) {
        const Deal deal = deal_pack(pack, dealer, HAND_SIZE);
        return play_deal(levels, deal_play(&deal), deal.turn_up);
    }
    GameState game = two_handed_whist.deal((GameRules){.game = &two_handed_whist}, pack, dealer,
                                           (int[SIDES]){0});
    Play ending;
    while (!game_is_solvable(&game, &ending)) {
        const Level level = levels[play_side(&game.play, play_turn(&game.play))];
        game_play_card(&game, game_advice(&game, level, &forecaster).card);
    }
    return play_deal(levels, ending, NO_CARD);
}

static gint ascending(gconstpointer a, gconstpointer b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int main(int argc, char **argv) {
    gboolean two = FALSE;
    gint64 seed = 1864;
    const GOptionEntry options[] = {
        {"two", 0, 0, G_OPTION_ARG_NONE, &two, "Two-handed Whist", NULL},
        {"seed", 0, 0, G_OPTION_ARG_INT64, &seed, "Seed of the deals", "N"},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new("LEVEL LEVEL DEALS");
    g_option_context_add_main_entries(context, options, NULL);
    if (!g_option_context_parse(context, &argc, &argv, NULL) || argc != 4 ||
        level_named(argv[1]) == LEVELS || level_named(argv[2]) == LEVELS) {
        g_printerr("usage: match [--two] [--seed N] LEVEL LEVEL DEALS\n");
        return 2;
    }
    const Level a = level_named(argv[1]);
    const Level b = level_named(argv[2]);
    const double deals = MAX(g_ascii_strtod(argv[3], NULL), 2);
    forecaster.pool = pool_new((int)g_get_num_processors(), (SolverOptions){0});
    seconds = g_array_new(FALSE, FALSE, sizeof(double));
    Random random = {(uint64_t)seed};
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < deals; i++) {
        Card pack[PACK_SIZE];
        deal_shuffle(&random, WHOLE_PACK, pack);
        const Seat dealer = seat_after(NORTH, i);
        const double edge = (play_pack((Level[]){a, b}, pack, dealer, two) -
                             play_pack((Level[]){b, a}, pack, dealer, two)) /
                            2.0;
        sum += edge;
        squares += edge * edge;
    }
    printf("%s against %s, %.0f deals both ways: %+.3f +- %.3f tricks a deal\n", argv[1], argv[2],
           deals, sum / deals, sqrt((squares - sum * sum / deals) / (deals - 1) / deals));
    if (seconds->len) {
        g_array_sort(seconds, ascending);
        printf("expert's seconds a card: 95th percentile %.3f, slowest %.3f\n",
               g_array_index(seconds, double, seconds->len * 95 / 100),
               g_array_index(seconds, double, seconds->len - 1));
    }
    pool_free(forecaster.pool);
    return 0;
}
