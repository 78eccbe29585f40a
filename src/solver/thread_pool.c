#include "solver/thread_pool.h"

#include <assert.h>
#include <pthread.h>
#include <stdlib.h>

typedef struct {
    SolverPool *pool;
    Solver *solver;
    pthread_t thread;
} Worker;

struct SolverPool {
    pthread_mutex_t lock;
    pthread_cond_t has_work;
    pthread_cond_t has_answer;
    pthread_cond_t has_room;
    PoolJob jobs[POOL_CAPACITY]; /* a ring */
    bool finished[POOL_CAPACITY];
    uint64_t put;
    uint64_t started;
    uint64_t taken;
    bool closed;
    int worker_count;
    Worker workers[];
};

static void solve(Solver *solver, PoolJob *job) {
    solver_resume(solver);
    job->stopped = solver_stopped(solver);
    if (job->stopped) {
        return;
    }
    if (job->node_limit) {
        /* So that whether a job finishes does not depend on what its thread solved before. */
        solver_forget(solver);
        solver_limit_nodes(solver, job->node_limit);
    }
    if (job->task == SOLVE_VALUE) {
        job->values.best = solver_value(solver, &job->play);
    } else if (job->task == SOLVE_EVERY_CARD) {
        job->values = solver_values_among(solver, &job->play, ~job->left_out);
    }
    job->stopped = solver_stopped(solver);
}

static void *work(void *data) {
    const Worker *worker = data;
    SolverPool *pool = worker->pool;
    pthread_mutex_lock(&pool->lock);
    while (pool->started < pool->put || !pool->closed) {
        if (pool->started == pool->put) {
            pthread_cond_wait(&pool->has_work, &pool->lock);
            continue;
        }
        const uint64_t place = pool->started++ % POOL_CAPACITY;
        pthread_mutex_unlock(&pool->lock);
        solve(worker->solver, &pool->jobs[place]);
        pthread_mutex_lock(&pool->lock);
        pool->finished[place] = true;
        if (place == pool->taken % POOL_CAPACITY) {
            pthread_cond_signal(&pool->has_answer);
        }
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

SolverPool *pool_new(int threads, SolverOptions options) {
    SolverPool *pool = calloc(1, sizeof *pool + (size_t)threads * sizeof(Worker));
    if (!pool) {
        abort();
    }
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->has_work, NULL);
    pthread_cond_init(&pool->has_answer, NULL);
    pthread_cond_init(&pool->has_room, NULL);
    pool->worker_count = threads;
    for (int i = 0; i < threads; i++) {
        Worker *worker = &pool->workers[i];
        *worker = (Worker){.pool = pool, .solver = solver_new(options)};
        if (pthread_create(&worker->thread, NULL, work, worker) != 0) {
            abort();
        }
    }
    return pool;
}

void pool_free(SolverPool *pool) {
    pool_close(pool);
    for (int i = 0; i < pool->worker_count; i++) {
        pthread_join(pool->workers[i].thread, NULL);
        solver_free(pool->workers[i].solver);
    }
    pthread_cond_destroy(&pool->has_work);
    pthread_cond_destroy(&pool->has_answer);
    pthread_cond_destroy(&pool->has_room);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

void pool_put(SolverPool *pool, const PoolJob *job) {
    pthread_mutex_lock(&pool->lock);
    assert(!pool->closed);
    while (pool->put - pool->taken == POOL_CAPACITY) {
        pthread_cond_wait(&pool->has_room, &pool->lock);
    }
    const uint64_t place = pool->put++ % POOL_CAPACITY;
    pool->jobs[place] = *job;
    pool->finished[place] = false;
    pthread_cond_signal(&pool->has_work);
    pthread_mutex_unlock(&pool->lock);
}

void pool_close(SolverPool *pool) {
    pthread_mutex_lock(&pool->lock);
    pool->closed = true;
    pthread_cond_broadcast(&pool->has_work);
    pthread_cond_broadcast(&pool->has_answer);
    pthread_mutex_unlock(&pool->lock);
}

bool pool_take(SolverPool *pool, PoolJob *job) {
    pthread_mutex_lock(&pool->lock);
    const uint64_t place = pool->taken % POOL_CAPACITY;
    while (pool->taken < pool->put ? !pool->finished[place] : !pool->closed) {
        pthread_cond_wait(&pool->has_answer, &pool->lock);
    }
    const bool found = pool->taken < pool->put;
    if (found) {
        *job = pool->jobs[place];
        pool->taken++;
        pthread_cond_signal(&pool->has_room);
    }
    pthread_mutex_unlock(&pool->lock);
    return found;
}
