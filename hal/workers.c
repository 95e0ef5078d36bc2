#include "hal/workers.h"

#include <errno.h>
#include <sched.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

#include "hal/thread.h"

// Waking a sleeping thread can take as long as half a frame, so a wait first polls for a few tens
// of microseconds. That is too short to cost a battery anything between frames.
enum { POLLS_BEFORE_SLEEP = 20000 };

struct worker_pool {
    sem_t start, done; // one post of each for every helper that joins a run
    bool closing;

    void (*job)(void *argument, int index);
    void *argument;
    int job_count;
    atomic_int next_job;

    int helper_count;
    pthread_t helpers[];
};

int workers_available(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) ? 1 : CPU_COUNT(&allowed);
}

static void await(sem_t *semaphore)
{
    for (int i = 0; i < POLLS_BEFORE_SLEEP; i++) {
        if (sem_trywait(semaphore) == 0) {
            return;
        }
    }
    while (sem_wait(semaphore) && errno == EINTR) {
    }
}

static void take_jobs(struct worker_pool *pool)
{
    for (int index; (index = atomic_fetch_add(&pool->next_job, 1)) < pool->job_count;) {
        pool->job(pool->argument, index);
    }
}

static void *help(void *argument)
{
    struct worker_pool *pool = argument;
    for (await(&pool->start); !pool->closing; await(&pool->start)) {
        take_jobs(pool);
        sem_post(&pool->done);
    }
    return NULL;
}

int workers_open(struct worker_pool **opened, int count)
{
    struct worker_pool *pool = calloc(1, sizeof *pool + (size_t)count * sizeof *pool->helpers);
    if (!pool) {
        return -ENOMEM;
    }
    sem_init(&pool->start, 0, 0);
    sem_init(&pool->done, 0, 0);

    int error = 0;
    while (!error && pool->helper_count < count - 1) {
        error = thread_start(&pool->helpers[pool->helper_count], help, pool);
        pool->helper_count += !error;
    }

    if (error) {
        workers_close(pool);
        return error;
    }
    *opened = pool;
    return 0;
}

static void wake_helpers(struct worker_pool *pool)
{
    for (int i = 0; i < pool->helper_count; i++) {
        sem_post(&pool->start);
    }
}

void workers_close(struct worker_pool *pool)
{
    if (!pool) {
        return;
    }
    pool->closing = true;
    wake_helpers(pool);
    for (int i = 0; i < pool->helper_count; i++) {
        pthread_join(pool->helpers[i], NULL);
    }
    sem_destroy(&pool->start);
    sem_destroy(&pool->done);
    free(pool);
}

void workers_run(void *context, int count, void (*job)(void *argument, int index), void *argument)
{
    struct worker_pool *pool = context;
    pool->job = job;
    pool->argument = argument;
    pool->job_count = count;
    atomic_store(&pool->next_job, 0);
    wake_helpers(pool);
    take_jobs(pool);

    // Take back the wake-ups that no helper has used yet, so as never to wait for a late one.
    for (int i = 0; i < pool->helper_count; i++) {
        if (sem_trywait(&pool->start)) {
            await(&pool->done);
        }
    }
}
