#include "hal/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <unistd.h>

enum { RESCUE_STACK_SIZE = 64 * 1024 };

static const struct handling {
    int number;
    bool fatal;
    enum signal_news news;
} HANDLINGS[] = {
    {SIGINT, .news = SIGNALS_QUIT},
    {SIGTERM, .news = SIGNALS_QUIT},
    {SIGHUP, .news = SIGNALS_QUIT},
    {SIGNAL_CONSOLE_RELEASE, .news = SIGNALS_RELEASE},
    {SIGNAL_CONSOLE_ACQUIRE, .news = SIGNALS_ACQUIRE},
    // These only end the sleep. Stopping would leave the console muted with nobody to switch it.
    {SIGWINCH, .news = SIGNALS_NOTHING},
    {SIGTSTP, .news = SIGNALS_NOTHING},
    {SIGPIPE, .news = SIGNALS_NOTHING},
    {SIGABRT, .fatal = true},
    {SIGALRM, .fatal = true},
    {SIGBUS, .fatal = true},
    {SIGFPE, .fatal = true},
    {SIGILL, .fatal = true},
    {SIGQUIT, .fatal = true},
    {SIGSEGV, .fatal = true},
    {SIGSYS, .fatal = true},
    {SIGTRAP, .fatal = true},
    {SIGXCPU, .fatal = true},
    {SIGXFSZ, .fatal = true},
};
enum { HANDLING_COUNT = sizeof HANDLINGS / sizeof HANDLINGS[0] };

static struct {
    bool open;
    int pipe[2];
    void (*rescue)(void *context);
    void *context;
    struct sigaction earlier[HANDLING_COUNT];
    stack_t earlier_stack;
    char stack[RESCUE_STACK_SIZE]; // so that even a stack overflow gives the console back
} signals;

static void on_signal(int number)
{
    int earlier_errno = errno;
    int index = 0;
    while (HANDLINGS[index].number != number) {
        index++;
    }
    if (HANDLINGS[index].fatal) {
        signals.rescue(signals.context);
        sigaction(number, &signals.earlier[index], NULL);
        raise(number);
    } else {
        unsigned char news = HANDLINGS[index].news;
        // A full pipe already ends the sleep.
        (void)!write(signals.pipe[1], &news, 1);
    }
    errno = earlier_errno;
}

int signals_open(void (*rescue)(void *context), void *context)
{
    if (pipe2(signals.pipe, O_CLOEXEC | O_NONBLOCK)) {
        return -errno;
    }
    signals.open = true;
    signals.rescue = rescue;
    signals.context = context;
    sigaltstack(&(stack_t){.ss_sp = signals.stack, .ss_size = sizeof signals.stack},
                &signals.earlier_stack);

    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART | SA_ONSTACK};
    sigfillset(&action.sa_mask);
    for (int i = 0; i < HANDLING_COUNT; i++) {
        const struct handling *handling = &HANDLINGS[i];
        sigaction(handling->number, NULL, &signals.earlier[i]);
        // A signal that was made harmless, as nohup does, must not end the program after all. But
        // a script's `&` ignores SIGINT, and Ctrl+C may be the only way off the console.
        bool may_be_ignored = handling->fatal || handling->number == SIGHUP;
        if (!may_be_ignored || signals.earlier[i].sa_handler != SIG_IGN) {
            sigaction(handling->number, &action, NULL);
        }
    }
    return 0;
}

void signals_close(void)
{
    if (!signals.open) {
        return;
    }
    for (int i = 0; i < HANDLING_COUNT; i++) {
        sigaction(HANDLINGS[i].number, &signals.earlier[i], NULL);
    }
    sigaltstack(&signals.earlier_stack, NULL);
    close(signals.pipe[0]);
    close(signals.pipe[1]);
    signals.open = false;
}

enum signal_news signals_next(void)
{
    unsigned char news;
    while (read(signals.pipe[0], &news, 1) == 1) {
        if (news != SIGNALS_NOTHING) {
            return news;
        }
    }
    return SIGNALS_NOTHING;
}

void signals_watch(struct wakeup *wakeup)
{
    wakeup_on(wakeup, signals.pipe[0], POLLIN);
}
