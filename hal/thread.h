// Threads for slow work that must not hold up a frame.
#pragma once

#include <pthread.h>

// The new thread takes no signal but its own faults; the rest reach the main loop. Returns 0 or
// -errno.
int thread_start(pthread_t *thread, void *(*run)(void *argument), void *argument);
