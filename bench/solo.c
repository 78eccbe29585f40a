/* solo FIRST SECOND DEALS [SEED]
 *
 * A duplicate match of Solo Whist. Each deal is played twice, with the two levels in alternate
 * seats and then exchanged. It prints what a seat of the first level gains a deal, and how each
 * level's own calls fared. With the same level twice, each deal is played once. */
#include <stdlib.h>

#include "figures.h"
#include "games/all_games.h"
#include "games/solo_calls.h"
#include "rules/deal.h"

typedef struct {
    int called[SIDES][SOLO_BIDS];
    int made[SIDES][SOLO_BIDS];
    int thrown_in;
    int played;
} CallFigures;

/* What the two seats of `levels[0]` gain together. They are `first` and the seat opposite. */
static int play_deal(GameState state, const Level levels[SIDES], int first,
                     const Forecaster *forecaster, CallFigures *figures) {
    const Calling *calling = solo_whist.calling;
    while (game_is_calling(&state)) {
        calling->make(&state,
                      calling->choose(&state, levels[((int)calling->turn(&state) + first) % SIDES],
                                      forecaster));
    }
    while (!play_over(&state.play)) {
        game_play_card(
            &state,
            game_advice(&state, levels[((int)play_turn(&state.play) + first) % SIDES], forecaster)
                .card);
    }
    ScoreSheet sheet = {0};
    solo_whist.series->enter(&sheet, &state, forecaster);
    const Auction auction = auction_of(&state.calls);
    FOR_EACH_SEAT (seat) {
        const int which = levels[0] == levels[1] ? 0 : ((int)seat + first) % SIDES;
        figures->called[which][auction.highest] += seats_have(auction.holders, seat);
        figures->made[which][auction.highest] +=
            seats_have(auction.holders, seat) && sheet.rows[0][seat] > 0;
    }
    figures->thrown_in += !auction.holders;
    figures->played++;
    return sheet.rows[0][first] + sheet.rows[0][first + SIDES];
}

static void print_calls(const char *level, const int called[SOLO_BIDS], const int made[SOLO_BIDS]) {
    int totals[2] = {0};
    printf("%s made:", level);
    for (int bid = CALL_ACCEPT; bid < SOLO_BIDS; bid++) {
        totals[0] += made[bid];
        totals[1] += called[bid];
        if (called[bid]) {
            printf(" %s %d of %d,", solo_bids[bid].name, made[bid], called[bid]);
        }
    }
    printf(" in all %d of %d\n", totals[0], totals[1]);
}

int main(int count, char **words) {
    if (count < 4 || level_named(words[1]) == LEVELS || level_named(words[2]) == LEVELS) {
        (void)fputs("usage: solo FIRST SECOND DEALS [SEED]\n", stderr);
        return 2;
    }
    const Level levels[SIDES] = {level_named(words[1]), level_named(words[2])};
    const Forecaster forecaster = {.pool =
                                       pool_new((int)g_get_num_processors(), (SolverOptions){0})};
    Random random = {count > 4 ? strtoull(words[4], NULL, 10) : 1};
    CallFigures figures = {0};
    Mean gain = {0};
    for (long i = 0; i < strtol(words[3], NULL, 10); i++) {
        Card pack[PACK_SIZE];
        deal_shuffle(&random, WHOLE_PACK, pack);
        const GameState state = game_deal(series_rules(&solo_whist, 1, NULL), pack,
                                          (Seat)(i % SEATS), (int[]){0, 0}, &(ScoreSheet){0});
        const int once = play_deal(state, levels, 0, &forecaster, &figures);
        if (levels[0] != levels[1]) {
            mean_add(&gain, (once + play_deal(state, levels, 1, &forecaster, &figures)) / 4.0);
        }
    }
    if (levels[0] != levels[1]) {
        printf("%s against %s: %+.2f +- %.2f points a seat a deal\n", words[1], words[2],
               mean_of(gain), mean_error(gain));
        print_calls(words[2], figures.called[1], figures.made[1]);
    }
    print_calls(words[1], figures.called[0], figures.made[0]);
    printf("thrown in: %d of %d\n", figures.thrown_in, figures.played);
    pool_free(forecaster.pool);
    return EXIT_SUCCESS;
}
