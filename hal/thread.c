#include "hal/thread.h"

#include <signal.h>
#include <time.h>

#include "hal/clock.h"

int thread_start(pthread_t *thread, void *(*run)(void *argument), void *argument)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    // A fault must still reach the handler that gives the console back.
    sigdelset(&all, SIGSEGV);
    sigdelset(&all, SIGBUS);
    sigdelset(&all, SIGFPE);
    sigdelset(&all, SIGILL);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int error = pthread_create(thread, NULL, run, argument);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return -error;
}

void thread_init_condition(pthread_cond_t *condition)
{
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(condition, &attributes);
    pthread_condattr_destroy(&attributes);
}

void thread_wait(pthread_cond_t *condition, pthread_mutex_t *lock, int64_t deadline)
{
    struct timespec until = clock_timespec(deadline);
    pthread_cond_timedwait(condition, lock, &until);
}

bool thread_join_by(pthread_t thread, int64_t deadline)
{
    // By the date: musl, and glibc before 2.31, have no pthread_clockjoin_np().
    struct timespec date;
    clock_gettime(CLOCK_REALTIME, &date);
    struct timespec until = clock_timespec((int64_t)date.tv_sec * NS_PER_SECOND + date.tv_nsec +
                                           deadline - clock_now());
    bool ended = pthread_timedjoin_np(thread, NULL, &until) == 0;
    if (!ended) {
        pthread_detach(thread);
    }
    return ended;
}
