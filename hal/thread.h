// Threads for slow work that must not hold up a frame.
#pragma once

#include <pthread.h>

// The new thread blocks every signal, so that all of them reach the main loop. Returns 0 or -errno.
int thread_start(pthread_t *thread, void *(*run)(void *argument), void *argument);
