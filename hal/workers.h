// A pool of threads that share out numbered jobs.
#pragma once

struct worker_pool;

// The processors that this process may run on.
int workers_available(void);

// `count` includes the calling thread. Returns 0 or -errno.
int workers_open(struct worker_pool **opened, int count);

// Accepts NULL.
void workers_close(struct worker_pool *pool);

// Calls `job` once for each index below `count`, on this thread and the pool's, and returns when
// all are done. `context` is a struct worker_pool.
void workers_run(void *context, int count, void (*job)(void *argument, int index), void *argument);
