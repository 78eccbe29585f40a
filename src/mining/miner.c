#include "mining/miner.h"

#include "mining/candidates.h"
#include "mining/duplicates.h"
#include "mining/find_problem.h"

/* Each dig has its own seed and looks for one puzzle. Effort is counted in endings, not seconds. */
enum {
    MUTATIONS = 5,
    ENDINGS_PER_DIG = 12000,
    MOST_BARREN_DIGS = 200,
    DIGS_AHEAD = 64,
    TABLE_BYTES = 16 << 20,
};

typedef struct {
    int number;
    bool done;
    bool found;
    MinedPuzzle puzzle;
} Dig;

typedef struct {
    MiningOrder order;
    GAsyncQueue *solvers; /* those that are idle */
    GAsyncQueue *finished;
    gint closing;
} Mine;

/* Themes take turns, and each climbs this ladder of sizes again and again. */
static int cards_for(const MiningOrder *order, Theme theme, int round) {
    static const int ladder[] = {4, 3, 5, 4, 2, 6, 4, 3, 5, 4, 7, 5};
    return order->cards
               ? order->cards
               : MAX(ladder[(size_t)round % G_N_ELEMENTS(ladder)], theme_fewest_cards(theme));
}

static bool dig_for(Mine *mine, Solver *solver, int number, MinedPuzzle *puzzle) {
    const MiningOrder *order = &mine->order;
    const bool mixed = order->theme == THEMES;
    const Theme theme = mixed ? (Theme)(number % THEMES) : order->theme;
    const int cards = cards_for(order, theme, mixed ? number / THEMES + (int)theme : number);
    Random random = {order->seed};
    random.state = random_next(&random) ^ random_next(&(Random){(uint64_t)number});
    if (order->library) {
        return find_problem(order, number, solver, &random, puzzle);
    }
    Play ending = {0};
    for (int tried = 0; tried < ENDINGS_PER_DIG && cards >= theme_fewest_cards(theme) &&
                        !g_atomic_int_get(&mine->closing);
         tried++) {
        ending = tried % (MUTATIONS + 1)    ? candidate_mutation(&random, &ending)
                 : random_below(&random, 2) ? candidate_from_deal(&random, cards)
                                            : candidate_for_theme(&random, theme, cards);
        if (is_good_puzzle(solver, &ending, theme, puzzle)) {
            return true;
        }
    }
    return false;
}

static void run_dig(gpointer job, gpointer data) {
    Dig *dig = job;
    Mine *mine = data;
    Solver *solver = g_async_queue_pop(mine->solvers);
    dig->found = dig_for(mine, solver, dig->number, &dig->puzzle);
    g_async_queue_push(mine->solvers, solver);
    g_async_queue_push(mine->finished, dig);
}

/* Results are taken in the order of their numbers, which is why the threads make no difference. */
GArray *mine_puzzles(MiningOrder order, MiningProgress *progress, void *data) {
    Mine mine = {order, g_async_queue_new_full((GDestroyNotify)solver_free), g_async_queue_new(),
                 0};
    for (int i = 0; i < order.threads; i++) {
        g_async_queue_push(mine.solvers, solver_new((SolverOptions){.table_bytes = TABLE_BYTES}));
    }
    GThreadPool *pool = g_thread_pool_new(run_dig, &mine, order.threads, TRUE, NULL);
    g_autofree Dig *digs = g_new(Dig, DIGS_AHEAD);
    g_autoptr(GHashTable) seen = seen_endings_new();
    GArray *mined = g_array_new(FALSE, FALSE, sizeof(MinedPuzzle));
    for (int next = 0, started = 0, barren = 0;
         (int)mined->len < order.count && barren < MOST_BARREN_DIGS; next++) {
        for (; started < next + DIGS_AHEAD; started++) {
            digs[started % DIGS_AHEAD] = (Dig){.number = started};
            g_thread_pool_push(pool, &digs[started % DIGS_AHEAD], NULL);
        }
        const Dig *dig = &digs[next % DIGS_AHEAD];
        while (!dig->done) {
            ((Dig *)g_async_queue_pop(mine.finished))->done = true;
        }
        const Play ending = dig->found ? play_ending(&dig->puzzle.opening) : (Play){0};
        const bool kept = dig->found && seen_endings_add(seen, &ending);
        g_array_append_vals(mined, &dig->puzzle, kept);
        barren = kept ? 0 : barren + 1;
        progress(data, (int)mined->len, order.count);
    }
    g_atomic_int_set(&mine.closing, 1);
    g_thread_pool_free(pool, TRUE, TRUE);
    g_async_queue_unref(mine.solvers);
    g_async_queue_unref(mine.finished);
    return mined;
}
