/* habits FOLDER PLAYERS [slips]
 *
 * For each bad habit, so many scripted players play twenty deals at the ladder's third table.
 * Prints what each then has first among their weaknesses, and the deal from which the habit stayed
 * first.
 * With `slips`, one of their other cards in twenty is drawn by lot. */
#include <stdio.h>

#include "activities/whole_game.h"
#include "learner/weaknesses.h"
#include "support/scripted_player.h"

enum { DEALS = 20, TABLE = 3 };

static void play_deals(const Tutor *tutor, const BadHabit *bad, bool slips) {
    Weaknesses found = {0};
    int first_from = 1;
    for (int deal = 1; deal <= DEALS; deal++) {
        App *app = app_new(ladder_game(tutor, TABLE, (DealOptions){.coach = COACH_OFF}, false));
        app_send(app, (Command){.kind = COMMAND_CONTINUE});
        play_deal_with_habit(app, bad, slips ? tutor->random : NULL);
        app_free(app);
        found = weaknesses_of(tutor->store);
        const bool first = found.count && g_str_equal(found.costliest[0].habit->id, bad->habit);
        first_from = first ? first_from : deal + 1;
    }
    printf("%-22s first from deal %2d%s:", bad->habit, first_from,
           first_from > DEALS ? " (missed)" : "");
    for (int i = 0; i < found.count; i++) {
        printf(" %s %.2f", found.costliest[i].habit->id, found.costliest[i].tricks_a_deal);
    }
    printf("\n");
}

int main(int argc, char **argv) {
    g_autoptr(Library) library = argc == 3 || argc == 4 ? library_new(argv[1], NULL) : NULL;
    if (!library) {
        g_printerr("usage: habits FOLDER PLAYERS [slips]\n");
        return 2;
    }
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    Cancel cancel = {0};
    Preferences preferences = {0};
    Random random = {1864};
    Tutor tutor = {.library = library,
                   .solver = solver_new((SolverOptions){0}),
                   .forecaster.pool = pool_new((int)g_get_num_processors(), (SolverOptions){0}),
                   .random = &random,
                   .preferences = &preferences,
                   .cancel = &cancel};
    for (const BadHabit *bad = bad_habits; bad->habit; bad++) {
        for (gint64 left = g_ascii_strtoll(argv[2], NULL, 10); left > 0; left--) {
            tutor.store = store_open(":memory:", "habits");
            play_deals(&tutor, bad, argc == 4);
            store_close(tutor.store);
        }
    }
    pool_free(tutor.forecaster.pool);
    solver_free(tutor.solver);
    return 0;
}
