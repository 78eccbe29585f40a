/* One thread reads, the pool solves, and this thread prints, so answers stream in input order. */
#include <string.h>
#include <unistd.h>

#include "cli/position_input.h"
#include "cli/progress_bar.h"
#include "cli/subcommand.h"
#include "solver/thread_pool.h"
#include "sure/sure_search.h"
#include "text/line_reader.h"

enum { MOST_JOBS = 256, ALL_CORES = G_MININT };

/* A few seconds' worth, for hidden hands that are too long to be searched without a limit. */
enum { MOST_POSITIONS = 20000000 };

static gboolean every_card;
static int jobs = ALL_CORES;

/* Goes through the pool as a job's tag, to be dealt with in its turn: faults, or else a position
 * with hidden hands. Those share one search, so that memory does not grow with the threads. */
typedef struct {
    GPtrArray *faults;
    bool in_place_of_answer;
    BlindPlay hidden;
    bool is_long;
    const char *path;
    int line;
} Deferred;

typedef struct {
    const char *const *paths;
    SolverPool *pool;
    PositionSink sink;
} SolveRun;

static void defer(SolverPool *pool, const Deferred *deferred) {
    pool_put(pool, &(PoolJob){.task = SOLVE_NOTHING, .tag = g_memdup2(deferred, sizeof *deferred)});
}

static void put_failure(void *pool, GPtrArray *faults, bool in_place_of_position) {
    defer(pool, &(Deferred){.faults = faults, .in_place_of_answer = in_place_of_position});
}

static void put_position(void *pool, const FoundPosition *found) {
    const Play *play = &found->play;
    g_autoptr(GError) error = NULL;
    if (!found->concealment.hidden) {
        pool_put(pool,
                 &(PoolJob){.task = every_card ? SOLVE_EVERY_CARD : SOLVE_VALUE, .play = *play});
    } else if (concealment_check(&found->concealment, play, play_turn(play), &error)) {
        const Unseen unseen = unseen_of(play, &found->concealment);
        const int side = play_side(play, play_turn(play));
        defer(pool, &(Deferred){.hidden = blind_play_of(play, &unseen, side),
                                .is_long = play_tricks_left(play) > MOST_SURE_CARDS,
                                .path = found->path,
                                .line = found->line});
    } else {
        sink_fault(&(PositionSink){.trouble = put_failure, .data = pool}, found->path, found->line,
                   error->message, true);
    }
}

static gpointer read_all(gpointer data) {
    const SolveRun *run = data;
    for (const char *const *path = run->paths; *path; path++) {
        g_autoptr(PositionFile) file = open_positions(*path, &run->sink);
        while (position_file_read_more(file)) {
        }
    }
    pool_close(run->pool);
    return NULL;
}

static void print_values(const CardValues *values) {
    printf("%d%s", values->best, every_card ? "\t" : "");
    FOR_EACH_CARD (card, values->legal) {
        printf("%s%s=%d", card == cards_first(values->legal) ? "" : " ", card_code(card).text,
               values->tricks[card]);
    }
    printf("\n");
}

/* A misère is made or it is not. */
static CardValues values_to_print(const PoolJob *job) {
    CardValues values = job->values;
    const Play *play = &job->play;
    if (play->misere && play_turn(play) == seating_lone_seat(play->seating)) {
        values.best = values.best == play_tricks_left(play);
        FOR_EACH_CARD (card, values.legal) {
            values.tricks[card] = (int8_t)(values.tricks[card] == play_tricks_left(play));
        }
    }
    return values;
}

static ExitStatus print_deferred(SureSearch *search, const Deferred *deferred) {
    g_autoptr(GPtrArray) faults = deferred->faults ? deferred->faults : faults_new();
    if (!deferred->faults) {
        sure_search_limit(search, deferred->is_long ? MOST_POSITIONS : 0);
        const CardValues values = sure_values(search, &deferred->hidden, every_card);
        if (!sure_search_stopped(search)) {
            print_values(&values);
            return EXIT_DONE;
        }
        faults_add(faults, deferred->path, deferred->line,
                   "these hidden hands are too long to search: begin with %d cards or fewer, or "
                   "give more facts",
                   MOST_SURE_CARDS);
    }
    const ExitStatus status = cli_report(faults);
    printf("%s", deferred->in_place_of_answer || !deferred->faults ? "error\n" : "");
    return status;
}

/* For the bar's total; 0 if some input cannot be read twice, or is not position lines. */
static int count_positions(const char *const *paths) {
    int count = 0;
    for (; *paths; paths++) {
        const char *path = strcmp(*paths, "-") == 0 ? "/dev/stdin" : *paths;
        FILE *file = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? fopen(path, "rb") : NULL;
        if (!file) {
            return 0;
        }
        TextLine line;
        bool other_format = false;
        while (!other_format && text_line_read(file, &line)) {
            count += !text_line_is_blank(&line);
            other_format = line.text[0] == '<' || line.text[0] == '[';
        }
        (void)fclose(file);
        if (other_format) {
            return 0;
        }
    }
    return count;
}

static ExitStatus run(const Invocation *invocation) {
    jobs = jobs == ALL_CORES ? MIN((int)g_get_num_processors(), MOST_JOBS) : jobs;
    if (jobs < 1 || jobs > MOST_JOBS) {
        return cli_misuse(invocation, "--jobs must be from 1 to %d", MOST_JOBS);
    }
    PositionSink sink = {.position = put_position, .trouble = put_failure};
    g_autoptr(GError) error = NULL;
    if (!take_pbn_options(&sink, &error)) {
        return cli_misuse(invocation, "%s", error->message);
    }
    sink.data = pool_new(jobs, (SolverOptions){0});
    static const char *const standard_input[] = {"-", NULL};
    SolveRun run = {
        invocation->argument_count ? (const char *const *)invocation->arguments : standard_input,
        sink.data,
        sink,
    };
    const bool typed = !invocation->argument_count && isatty(STDIN_FILENO);
    const bool shares_terminal = isatty(STDOUT_FILENO);
    const int total = isatty(STDERR_FILENO) ? count_positions(run.paths) : 0;
    ProgressBar bar = progress_bar_start();
    GThread *reader = g_thread_new("reader", read_all, &run);
    ExitStatus status = EXIT_DONE;
    g_autoptr(SureSearch) search = sure_search_new(NULL);
    PoolJob job;
    for (int done = 1; pool_take(run.pool, &job); done++) {
        if (job.tag || shares_terminal) {
            progress_bar_hide(&bar);
        }
        if (job.tag) {
            status = print_deferred(search, job.tag) == EXIT_DONE ? status : EXIT_BAD_INPUT;
            g_free(job.tag);
        } else if (!job.stopped) {
            const CardValues values = values_to_print(&job);
            print_values(&values);
        }
        /* The reader may be waiting for input that never comes, so it is not waited for. */
        if (!cli_flush()) {
            _exit(EXIT_BAD_INPUT);
        }
        if (!typed) {
            progress_bar_draw(&bar, done, total);
        }
    }
    progress_bar_hide(&bar);
    g_thread_join(reader);
    pool_free(run.pool);
    return status;
}

static const GOptionEntry options[] = {
    {"all", 0, 0, G_OPTION_ARG_NONE, &every_card, "Give the value of every legal card too", NULL},
    {"jobs", 'j', 0, G_OPTION_ARG_INT, &jobs, "Threads to use (default: all cores)", "N"},
    {0},
};

const Subcommand solve_command = {
    .name = "solve",
    .arguments = "[FILE...]",
    .summary = "Print double-dummy values of position lines, PBN or puzzle files.\n"
               "Each is the tricks that the side to play takes from the current trick on.\n"
               "With hide=, it is the tricks that are sure however the hidden cards lie.\n"
               "With misere=, it is 1 if the side to play succeeds, and else 0.",
    .example = "echo 'N:AQ..2. 76..4. 32..A. K5..3. H S S3 S5' | whist solve --all",
    .most_arguments = G_MAXUINT,
    .options = options,
    .more_options = PBN_OPTIONS,
    .run = run,
};
