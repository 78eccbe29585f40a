/* latency WHIST
 *
 * How long the learner waits, in wall time. Verdicts include their write to a store on disk. */
#include <ftw.h>
#include <glib/gstdio.h>
#include <stdio.h>

#include "activities/puzzle_series.h"
#include "analysis/deal_review.h"
#include "app/activity_stack.h"
#include "drills/drill_deal.h"
#include "figures.h"
#include "games/all_games.h"
#include "library/find_files.h"
#include "pbn/pbn.h"
#include "progress/store_internal.h"
#include "rules/deal.h"
#include "wording/topic_titles.h"
#include "xml/write_exercise.h"

static Random generator = {1862};
static GArray *times;
static gint64 started;

static void start(void) {
    started = g_get_monotonic_time();
}

static void stop(void) {
    const gint64 taken = g_get_monotonic_time() - started;
    g_array_append_val(times, taken);
}

static double milliseconds_at(guint percent) {
    const gint64 taken = g_array_index(times, gint64, (times->len - 1) * percent / 100);
    return (double)taken / 1000;
}

static void report(const char *name) {
    g_array_sort(times, ascending);
    printf("%-40s %5u %9.1f %9.1f %9.1f\n", name, times->len, milliseconds_at(50),
           milliseconds_at(95), milliseconds_at(100));
    g_array_set_size(times, 0);
}

static void time_command(const char *name, char **words) {
    for (int i = 0; i < 20; i++) {
        start();
        if (!g_spawn_sync(NULL, words, NULL, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL, NULL,
                          NULL, NULL)) {
            g_error("cannot run %s", words[0]);
        }
        stop();
    }
    report(name);
}

static void time_program(const char *name, char *program, char *argument) {
    time_command(name, (char *[]){program, argument, NULL});
}

static void write_or_stop(const char *path, const char *text) {
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0700) ||
        !g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL)) {
        g_error("cannot write %s", path);
    }
}

static void time_long_pbn_file(const char *home, char *program) {
    g_autofree char *path = g_build_filename(home, "games.pbn", NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < 100000; i++) {
        FoundPosition game = {.play = deal_random_play(&generator, HAND_SIZE)};
        while (!play_over(&game.play)) {
            play_card(&game.play, deal_draw(&generator, play_legal(&game.play)));
        }
        pbn_write_game(text, &game, i + 1);
    }
    write_or_stop(path, text->str);
    time_command("the first puzzle of 100,000 PBN games",
                 (char *[]){program, (char[]){"puzzle"}, path, NULL});
}

/* Copies of a shipped lesson, in a data folder of their own. */
static void time_many_lessons(const char *home, char *program) {
    g_autofree char *other = g_build_filename(home, "teacher", NULL);
    g_autofree char *lesson = NULL;
    if (!g_file_get_contents(SOURCE_FOLDER "/lessons/1-the-rules/1-pack.xml", &lesson, NULL,
                             NULL)) {
        g_error("cannot read a lesson to copy");
    }
    for (int i = 0; i < 2000; i++) {
        g_autofree char *path = g_strdup_printf("%s/whist/lessons/%d.xml", other, i);
        g_autofree char *id = g_strdup_printf("id=\"copy-%d\"", i);
        g_autoptr(GString) copy = g_string_new(lesson);
        g_string_replace(copy, "id=\"pack\"", id, 1);
        write_or_stop(path, copy->str);
    }
    g_setenv("XDG_DATA_HOME", other, TRUE);
    time_program("the home screen, 2,000 own lessons", program, NULL);
    g_setenv("XDG_DATA_HOME", home, TRUE);
}

/* Every first card, right or wrong, with the defence's reply to a right one. */
static void time_verdicts(const Tutor *tutor) {
    for (int i = 0; i < 60; i++) {
        const Play play = deal_random_play(&generator, 8);
        g_autoptr(GString) xml = g_string_new(NULL);
        g_autoptr(GPtrArray) faults = faults_new();
        write_puzzles_start(xml, NULL);
        write_exercise(xml,
                       (ExerciseHead){.element = "puzzle",
                                      .id = "p",
                                      .goal = solver_value(tutor->solver, &play)},
                       &play, NULL);
        write_puzzles_end(xml);
        g_autoptr(Document) document =
            document_parse(tutor->library->schema, "-", xml->str, xml->len, faults);
        FOR_EACH_CARD (card, play_legal(&play)) {
            solver_forget(tutor->solver);
            App *app = app_new(puzzles_in_document(tutor, document));
            app_send(app, (Command){.kind = COMMAND_CONTINUE});
            start();
            app_send(app, (Command){.kind = COMMAND_CARD, .card = card});
            stop();
            app_free(app);
        }
    }
    report("a verdict on an eight-card ending");
}

static void time_cancelling(const Tutor *tutor) {
    SolverPool *pool = tutor->forecaster.pool;
    PoolJob job = {.task = SOLVE_EVERY_CARD};
    position_line_parse("N:AJ962.KT74..Q853 Q853.AJ962.KT74. .Q853.AJ962.KT74 KT74..Q853.AJ962 N W",
                        &job.play, NULL);
    for (int i = 1; i <= 10; i++) {
        pool_put(pool, &job);
        g_usleep((gulong)i * 50000);
        start();
        cancel_set(tutor->cancel, true);
        pool_take(pool, &job);
        stop();
        cancel_set(tutor->cancel, false);
    }
    report("cancelling a search of a freak deal");
}

static void time_reviews(const Tutor *tutor) {
    const PublicFacts known = {.pack = WHOLE_PACK};
    for (int i = 0; i < 20; i++) {
        Play play = deal_random_play(&generator, HAND_SIZE);
        while (!play_over(&play)) {
            const View view = view_of(&play, known);
            play_card(&play, player_advice(LEVEL_BOOK, NULL, &view).card);
        }
        g_autofree Review *review = g_new(Review, 1);
        const GameState played = game_state_of(&play, known);
        start();
        review_deal(review, &tutor->forecaster, tutor->solver, &played, SOUTH);
        stop();
    }
    report("the review of a deal");
}

static void time_questions(Solver *solver) {
    for (DrillKind kind = DRILL_TRUMPS; kind < MEMORY_DRILLS; kind++) {
        for (int i = 0; i < 100; i++) {
            DrillDeal deal;
            start();
            drill_deal(kind, 1 + i % MOST_LEVEL, solver, &generator, &deal);
            stop();
        }
        if (kind >= DRILL_OPPONENT) {
            report(kind == DRILL_WINNING_CARD ? "a winning-card question"
                   : kind == DRILL_INFERENCES ? "a question of inference"
                                              : "any other memory question");
        }
    }
}

/* A hundred a day, on every drill and principle. */
static void fill_store(Store *store) {
    sql_run(store->database, "BEGIN", NULL);
    for (int i = 0; i < 100000; i++) {
        const Outcome outcome = random_below(&generator, 5) ? OUTCOME_RIGHT : OUTCOME_MISTAKE;
        const Attempt drill = {.kind = KIND_DRILL,
                               .item = drills.topics[random_below(&generator, DRILL_KINDS)].id,
                               .outcome = outcome,
                               .level = 20};
        const Attempt card = {
            .kind = KIND_LESSON,
            .item = "finesse",
            .step = "step",
            .principle = principles.topics[random_below(&generator, (int)principles.count)].id,
            .outcome = outcome};
        store_record_on(store, i % 2 ? drill : card, store_today() - i / 100);
    }
    sql_run(store->database, "COMMIT", NULL);
}

/* Nine more copies of each shipped file, under other ids. */
static void multiply_library(const char *folder) {
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) faults = faults_new();
    find_documents(SOURCE_FOLDER "/puzzles", paths, faults);
    for (guint i = 0; i < 9 * paths->len; i++) {
        g_autofree char *text = NULL;
        g_autofree char *renamed = g_strdup_printf(" id=\"copy-%u-", i);
        g_autofree char *path = g_strdup_printf("%s/%u.xml", folder, i);
        if (!g_file_get_contents(paths->pdata[i % paths->len], &text, NULL, NULL)) {
            g_error("cannot read the puzzles to copy");
        }
        g_autoptr(GString) copy = g_string_new(text);
        g_string_replace(copy, " id=\"", renamed, 0);
        write_or_stop(path, copy->str);
    }
}

static void time_next_puzzles(const Tutor *tutor, const char *name) {
    App *app = app_new(puzzles_by_rating(tutor, NULL));
    app_send(app, (Command){.kind = COMMAND_CONTINUE});
    for (int i = 0; i < 100; i++) {
        app_send(app, (Command){.kind = COMMAND_SKIP});
        start();
        app_send(app, (Command){.kind = COMMAND_CONTINUE});
        stop();
    }
    app_free(app);
    report(name);
}

static void time_puzzles(const Tutor *tutor, Library *library, const char *folder, char *program) {
    g_autofree char *own = g_build_filename(folder, "puzzles", NULL);
    library_add_shipped(library, SOURCE_FOLDER);
    time_program("whist puzzle", program, (char[]){"puzzle"});
    time_next_puzzles(tutor, "the next puzzle");
    multiply_library(own);
    library_add_own(library, folder);
    time_program("whist puzzle, ten times the library", program, (char[]){"puzzle"});
    time_next_puzzles(tutor, "the next puzzle, ten times the library");
}

static int remove_entry(const char *path, const struct stat *status G_GNUC_UNUSED,
                        int kind G_GNUC_UNUSED, struct FTW *place G_GNUC_UNUSED) {
    return g_remove(path);
}

int main(int argc, char **argv) {
    g_autofree char *home = argc == 2 ? g_dir_make_tmp("whist-bench-XXXXXX", NULL) : NULL;
    if (!home) {
        g_printerr("usage: latency WHIST\n");
        return 2;
    }
    g_autofree char *folder = g_build_filename(home, "whist", NULL);
    g_autofree char *path = g_build_filename(folder, "progress.db", NULL);
    g_setenv("XDG_DATA_HOME", home, TRUE);
    g_autofree char *cache = g_build_filename(home, "cache", NULL);
    g_setenv("XDG_CACHE_HOME", cache, TRUE);
    times = g_array_new(FALSE, FALSE, sizeof(gint64));
    Library *library = library_new(SOURCE_FOLDER, NULL);
    Preferences preferences = {0};
    Cancel cancel = {0};
    const SolverOptions options = {.cancel = &cancel};
    const Tutor tutor = {.library = library,
                         .store = store_open(path, "default"),
                         .solver = solver_new(options),
                         .forecaster.pool = pool_new((int)g_get_num_processors(), options),
                         .random = &generator,
                         .preferences = &preferences,
                         .cancel = &cancel};
    printf("%-40s %5s %9s %9s %9s\n", "milliseconds for", "times", "median", "p95", "slowest");
    time_program("the home screen", argv[1], NULL);
    time_verdicts(&tutor);
    time_cancelling(&tutor);
    time_reviews(&tutor);
    time_questions(tutor.solver);
    fill_store(tutor.store);
    time_program("the home screen, 100,000 attempts", argv[1], NULL);
    time_program("stats, 100,000 attempts", argv[1], (char[]){"stats"});
    time_puzzles(&tutor, library, folder, argv[1]);
    time_many_lessons(home, argv[1]);
    time_long_pbn_file(home, argv[1]);
    pool_free(tutor.forecaster.pool);
    store_close(tutor.store);
    return nftw(home, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}
