/* Solves many positions on several threads, and hands the answers back in the order asked. One
 * thread may put while another takes. */
#pragma once

#include "solver/solver.h"

typedef struct SolverPool SolverPool;

typedef enum { SOLVE_NOTHING, SOLVE_VALUE, SOLVE_EVERY_CARD } PoolTask;

typedef struct {
    PoolTask task; /* SOLVE_NOTHING keeps a place in the order */
    Play play;
    CardSet left_out;    /* of SOLVE_EVERY_CARD */
    uint64_t node_limit; /* 0 for none */
    void *tag;           /* the caller's own */
    CardValues values;   /* only `best` for SOLVE_VALUE */
    bool stopped;        /* cancelled or out of nodes, so there are no values */
} PoolJob;

/* So many jobs can wait to be taken, which is enough that one slow deal idles no thread. */
enum { POOL_CAPACITY = 1024 };

SolverPool *pool_new(int threads, SolverOptions options);

/* Waits for the jobs that have been put, unless the options' token has cancelled them. */
void pool_free(SolverPool *pool);

/* Waits while the pool is full. */
void pool_put(SolverPool *pool, const PoolJob *job);

/* Says that nothing more will be put. */
void pool_close(SolverPool *pool);

/* Waits for the oldest job. False once the pool is closed and empty. */
bool pool_take(SolverPool *pool, PoolJob *job);
