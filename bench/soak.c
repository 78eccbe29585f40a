/* soak GAMES [KIND]
 *
 * Whole games of each kind, or of one, with random cards and calls for the learner. It fails if a
 * game does not end, or if more memory is held after the last game than after the first tenth.
 * Build it with the sanitizers. */
#include <malloc.h>
#include <stdio.h>

#include "activities/whole_game.h"
#include "app/activity_stack.h"
#include "games/all_games.h"
#include "rules/deal.h"

enum { MOST_COMMANDS = 20000, SLACK_BYTES = 64 << 10 };

static const GameRules kinds[] = {
    {.game = &four_handed_whist, .scoring = {SHORT_GAME, false}},
    {.game = &two_handed_whist, .counting = COUNT_LAST_TRICKS, .scoring.to = 5},
    {.game = &two_handed_whist, .counting = COUNT_ALL_TRICKS, .scoring.to = 10},
    {.game = &four_handed_whist, .scoring = {SHORT_GAME, true}, .rubber = true},
    {.game = &four_handed_whist, .scoring = {AMERICAN_GAME, false}},
    {.game = &four_handed_whist, .scoring = {LONG_GAME, true}},
    {.game = &solo_whist, .deals = 8},
    {.game = &whist_drive, .deals = 8},
    {.game = &crazy_whist, .deals = 6},
};

/* ASan's own, if it is linked in: its allocator is not the one that mallinfo2 knows. */
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
__attribute__((weak)) size_t __sanitizer_get_current_allocated_bytes(void);

static size_t bytes_held(void) {
    return __sanitizer_get_current_allocated_bytes ? __sanitizer_get_current_allocated_bytes()
                                                   : mallinfo2().uordblks + mallinfo2().hblkhd;
}

/* Each game has a store of its own, since a log is meant to grow. */
static void play_game(Tutor *tutor, GameRules rules, Level level) {
    tutor->store = store_open(":memory:", "soak");
    App *app =
        app_new(game_activity(tutor, rules, (DealOptions){level, COACH_OFF, false, 0}, true));
    app_send(app, (Command){.kind = COMMAND_CONTINUE});
    for (int sent = 0; app_scene(app); sent++) {
        const Scene *scene = app_scene(app);
        app_send(
            app,
            scene->prompt == PROMPT_CARD
                ? (Command){.kind = COMMAND_CARD, .card = deal_draw(tutor->random, scene->legal)}
            : scene->prompt == PROMPT_CHOICE
                ? (Command){.kind = COMMAND_CHOOSE,
                            .choice = random_below(tutor->random, (int)scene->options->len) *
                                      random_below(tutor->random, 2)}
                : (Command){.kind = COMMAND_CONTINUE});
        if (sent == MOST_COMMANDS) {
            g_error("a game does not end");
        }
    }
    app_free(app);
    store_close(tutor->store);
}

static bool soak(Tutor *tutor, GameRules rules, int games) {
    size_t early = 0;
    for (int game = 0; game < games; game++) {
        play_game(tutor, rules, game % 50 == 0 ? LEVEL_EXPERT : (Level)(game % 2));
        early = game == games / 10 ? bytes_held() : early;
    }
    const size_t late = bytes_held();
    g_autofree char *name = rules.game->saved_name(rules);
    printf("%d of %s: %zu bytes held after a tenth, %zu at the end\n", games, name, early, late);
    return fflush(stdout) == 0 && late <= early + SLACK_BYTES;
}

int main(int argc, char **argv) {
    gint64 games = 0;
    gint64 only = -1;
    if (argc < 2 || argc > 3 || !g_ascii_string_to_signed(argv[1], 10, 1, G_MAXINT, &games, NULL) ||
        (argc == 3 &&
         !g_ascii_string_to_signed(argv[2], 10, 0, G_N_ELEMENTS(kinds) - 1, &only, NULL))) {
        g_printerr("usage: soak GAMES [KIND, from 0 to %zu]\n", G_N_ELEMENTS(kinds) - 1);
        return 2;
    }
    Preferences preferences = {0};
    g_autoptr(Library) library = library_new(SOURCE_FOLDER, NULL);
    Tutor tutor = {.library = library,
                   .solver = solver_new((SolverOptions){0}),
                   .forecaster = {.pool = pool_new(1, (SolverOptions){0}), .most_layouts = 2},
                   .random = &(Random){1864},
                   .preferences = &preferences};
    bool good = true;
    for (size_t kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
        good =
            ((only >= 0 && (size_t)only != kind) || soak(&tutor, kinds[kind], (int)games)) && good;
    }
    pool_free(tutor.forecaster.pool);
    solver_free(tutor.solver);
    return !good;
}
