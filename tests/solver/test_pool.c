#include "solver/thread_pool.h"
#include "support/check.h"
#include "support/positions.h"

enum { JOBS = 3 * POOL_CAPACITY };

static Play next_position(Random *random) {
    return random_position(random, 1 + random_below(random, 6));
}

static gpointer put_all(gpointer pool) {
    Random random = {21};
    for (int i = 0; i < JOBS; i++) {
        pool_put(pool, &(PoolJob){.task = SOLVE_VALUE, .play = next_position(&random)});
    }
    pool_close(pool);
    return NULL;
}

TEST(answers_come_back_in_order) {
    SolverPool *pool = pool_new(3, (SolverOptions){0});
    Solver *solver = solver_new((SolverOptions){0});
    GThread *putter = g_thread_new("putter", put_all, pool);
    Random random = {21};
    int taken = 0;
    for (PoolJob job; pool_take(pool, &job); taken++) {
        const Play play = next_position(&random);
        assert_memory_equal(job.play.hands, play.hands, sizeof play.hands);
        assert_int_equal(job.values.best, solver_value(solver, &play));
        assert_false(job.stopped);
    }
    assert_int_equal(taken, JOBS);
    g_thread_join(putter);
    solver_free(solver);
    pool_free(pool);
}

TEST(a_node_limit_stops_one_job_and_a_cancellation_stops_all) {
    const Play freak =
        position("N:AJ962.KT74..Q853 Q853.AJ962.KT74. .Q853.AJ962.KT74 KT74..Q853.AJ962 N W");
    Cancel cancel = {0};
    SolverPool *pool = pool_new(1, (SolverOptions){.cancel = &cancel});
    pool_put(pool, &(PoolJob){.task = SOLVE_VALUE, .play = freak, .node_limit = 100});
    pool_put(pool, &(PoolJob){.task = SOLVE_VALUE,
                              .play = position("N:AQ..2. 76..4. 32..A. K5..3. H S")});
    pool_put(pool, &(PoolJob){.task = SOLVE_EVERY_CARD, .play = freak});
    pool_put(pool, &(PoolJob){.task = SOLVE_EVERY_CARD, .play = freak});
    PoolJob job;
    assert_true(pool_take(pool, &job) && job.stopped);
    assert_true(pool_take(pool, &job) && !job.stopped);
    assert_int_equal(job.values.best, 3);
    cancel_set(&cancel, true);
    assert_true(pool_take(pool, &job) && job.stopped);
    assert_true(pool_take(pool, &job) && job.stopped);
    pool_free(pool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_come_back_in_order),
        cmocka_unit_test(a_node_limit_stops_one_job_and_a_cancellation_stops_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
