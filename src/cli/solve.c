/* One thread reads, the pool solves, and this thread prints, so answers stream in input order. */
#include <string.h>
#include <unistd.h>

#include "cli/position_input.h"
#include "cli/progress_bar.h"
#include "cli/subcommand.h"
#include "solver/thread_pool.h"
#include "text/line_reader.h"

enum { MOST_JOBS = 256, ALL_CORES = G_MININT };

static gboolean every_card;
static int jobs = ALL_CORES;

/* Goes through the pool as a job's tag, to be reported in its turn. */
typedef struct {
    GPtrArray *faults;
    bool in_place_of_answer;
} Failure;

typedef struct {
    const char *const *paths;
    SolverPool *pool;
    PositionSink sink;
} SolveRun;

static void put_position(void *pool, const FoundPosition *found) {
    pool_put(pool,
             &(PoolJob){.task = every_card ? SOLVE_EVERY_CARD : SOLVE_VALUE, .play = found->play});
}

static void put_failure(void *pool, GPtrArray *faults, bool in_place_of_position) {
    const Failure failure = {faults, in_place_of_position};
    pool_put(pool, &(PoolJob){.task = SOLVE_NOTHING, .tag = g_memdup2(&failure, sizeof failure)});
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

static ExitStatus print_failure(Failure *failure) {
    const ExitStatus status = cli_report(failure->faults);
    printf("%s", failure->in_place_of_answer ? "error\n" : "");
    g_ptr_array_unref(failure->faults);
    g_free(failure);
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
    PoolJob job;
    for (int done = 1; pool_take(run.pool, &job); done++) {
        if (job.tag || shares_terminal) {
            progress_bar_hide(&bar);
        }
        if (job.tag) {
            status = print_failure(job.tag) == EXIT_DONE ? status : EXIT_BAD_INPUT;
        } else if (!job.stopped) {
            print_values(&job.values);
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
               "Each is the tricks that the side to play takes from the current trick on.",
    .example = "echo 'N:AQ..2. 76..4. 32..A. K5..3. H S S3 S5' | whist solve --all",
    .most_arguments = G_MAXUINT,
    .options = options,
    .more_options = PBN_OPTIONS,
    .run = run,
};
