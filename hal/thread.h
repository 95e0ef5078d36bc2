// Threads for slow work that must not hold up a frame.
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

// The new thread takes no signal but its own faults; the rest reach the main loop. Returns 0 or
// -errno.
int thread_start(pthread_t *thread, void *(*run)(void *argument), void *argument);

// Deadlines are on the clock of hal/clock.h, which a condition must be made for.
void thread_init_condition(pthread_cond_t *condition);
void thread_wait(pthread_cond_t *condition, pthread_mutex_t *lock, int64_t deadline);

// Returns false, and detaches the thread, if it has not ended by then.
bool thread_join_by(pthread_t thread, int64_t deadline);
