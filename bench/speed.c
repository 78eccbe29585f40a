/* Times our solver and libdds on the same seeded deals, and checks that they agree. Each runs in a
 * process of its own, one after the other, so that caches and peak memory are its own. */
#include <glib.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "rules/deal.h"
#include "support/oracle.h"

typedef enum { OURS, LIBDDS } Contender;

typedef struct {
    int cards;
    bool every_card;
    int deals;
} Event;

typedef struct {
    CardValues values;
    double milliseconds;
} Solved;

typedef struct {
    uint64_t nodes;
    long peak_kilobytes;
    Solved solved[];
} Run;

static int seed = 1889;
static int full_deals = 500;
static int rounds = 1;
static int only_cards;
static gboolean portable;
static gboolean alone;

static double cpu_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static CardValues solve(Solver *solver, const Play *play, bool every_card) {
    if (every_card) {
        return solver ? solver_card_values(solver, play) : oracle_card_values(play);
    }
    return (CardValues){.best = solver ? solver_value(solver, play) : oracle_value(play)};
}

static void solve_all(Contender contender, Event event, Run *run) {
    Solver *solver = contender == OURS ? solver_new((SolverOptions){.portable = portable}) : NULL;
    Random random = {(uint64_t)seed};
    const Play warm_up = deal_random_play(&random, 2);
    solve(solver, &warm_up, false);
    for (int i = 0; i < event.deals; i++) {
        const Play play = deal_random_play(&random, event.cards);
        const double start = cpu_milliseconds();
        const CardValues values = solve(solver, &play, event.every_card);
        run->solved[i] = (Solved){values, cpu_milliseconds() - start};
    }
    run->nodes = solver ? solver_nodes(solver) : oracle_nodes();
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    run->peak_kilobytes = usage.ru_maxrss;
}

static size_t run_bytes(Event event) {
    return sizeof(Run) + (size_t)event.deals * sizeof(Solved);
}

static Run *run_apart(Contender contender, Event event) {
    Run *run =
        mmap(NULL, run_bytes(event), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    const pid_t child = run == MAP_FAILED ? -1 : fork();
    if (child == 0) {
        solve_all(contender, event, run);
        _exit(0);
    }
    int status = 1;
    if (child < 0 || waitpid(child, &status, 0) != child || status != 0) {
        g_error("a solver's process failed");
    }
    return run;
}

/* Another tenant of the machine can only slow a solver, so each deal keeps its best time. */
static void run_again(Contender contender, Event event, Run *best) {
    Run *run = run_apart(contender, event);
    for (int i = 0; i < event.deals; i++) {
        best->solved[i].milliseconds =
            MIN(best->solved[i].milliseconds, run->solved[i].milliseconds);
    }
    munmap(run, run_bytes(event));
}

static int by_time(const void *a, const void *b) {
    const double difference = ((const Solved *)a)->milliseconds - ((const Solved *)b)->milliseconds;
    return (difference > 0) - (difference < 0);
}

/* Prints one row and frees the run. Returns the mean time. */
static double report(const char *name, Event event, Run *run) {
    qsort(run->solved, (size_t)event.deals, sizeof(Solved), by_time);
    double mean = 0;
    for (int i = 0; i < event.deals; i++) {
        mean += run->solved[i].milliseconds / event.deals;
    }
    printf("%5d  %-10s %6d  %-6s %9.3f %9.3f %9.3f %9.0f %7.1f", event.cards,
           event.every_card ? "every card" : "value", event.deals, name, mean,
           run->solved[event.deals / 2].milliseconds,
           run->solved[event.deals * 95 / 100].milliseconds, (double)run->nodes / event.deals,
           (double)run->peak_kilobytes / 1024);
    munmap(run, run_bytes(event));
    return mean;
}

/* Returns the number of deals on which the two disagree. */
static int hold(Event event) {
    Run *ours = run_apart(OURS, event);
    Run *theirs = alone ? NULL : run_apart(LIBDDS, event);
    for (int round = 1; round < rounds; round++) {
        run_again(OURS, event, ours);
        if (theirs) {
            run_again(LIBDDS, event, theirs);
        }
    }
    if (!theirs) {
        report("whist", event, ours);
        printf("\n");
        return 0;
    }
    int disagreements = 0;
    for (int i = 0; i < event.deals; i++) {
        disagreements += !card_values_equal(&ours->solved[i].values, &theirs->solved[i].values);
    }
    const double their_mean = report("libdds", event, theirs);
    printf("\n");
    printf(" %6.2f\n", their_mean / report("whist", event, ours));
    return disagreements;
}

int main(int argc, char **argv) {
    const GOptionEntry options[] = {
        {"seed", 0, 0, G_OPTION_ARG_INT, &seed, "Seed of the deals", "N"},
        {"deals", 0, 0, G_OPTION_ARG_INT, &full_deals, "Full deals; endings get more", "N"},
        {"rounds", 0, 0, G_OPTION_ARG_INT, &rounds, "Keep each deal's best time of N", "N"},
        {"cards", 0, 0, G_OPTION_ARG_INT, &only_cards, "Only hands of 13, 10 or 8", "N"},
        {"portable", 0, 0, G_OPTION_ARG_NONE, &portable, "Without AVX2 and BMI2", NULL},
        {"alone", 0, 0, G_OPTION_ARG_NONE, &alone, "Without libdds", NULL},
        {0},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_add_main_entries(context, options, NULL);
    if (!g_option_context_parse(context, &argc, &argv, NULL) || full_deals < 1) {
        return 2;
    }
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    printf("cards  question    deals  solver   mean ms median ms    p95 ms     nodes peak MB  "
           "ratio\n");
    const Event events[] = {{13, false, full_deals},     {13, true, full_deals},
                            {10, false, 4 * full_deals}, {10, true, 4 * full_deals},
                            {8, false, 10 * full_deals}, {8, true, 10 * full_deals}};
    int disagreements = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(events); i++) {
        if (!only_cards || only_cards == events[i].cards) {
            disagreements += hold(events[i]);
        }
    }
    if (!alone) {
        printf("%d disagreements\n", disagreements);
    }
    return disagreements != 0;
}
