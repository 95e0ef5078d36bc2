// warren-init, the first program of a card image. It does only what the first frame needs, starts
// the game, and leaves the rest to a script. It starts either again whenever it ends.
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/reboot.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "engine/maths/integer.h"
#include "hal/clock.h"
#include "port/init_machine.h"

#define HEAD_START ((int64_t)NS_PER_SECOND)       // the game's, over the script
#define SHORTEST_LIFE ((int64_t)NS_PER_SECOND)    // from one start of a service to its next
#define SAVING_TIME (INT64_C(10) * NS_PER_SECOND) // the most that the game gets at power-off
#define NEVER INT64_MAX

// As BusyBox's commands of these names signal them.
enum { SIGNAL_POWEROFF = SIGUSR2, SIGNAL_HALT = SIGUSR1, SIGNAL_REBOOT = SIGTERM };

static char *const ENVIRONMENT[] = {"PATH=/usr/bin:/bin:/sbin",
                                    "WARREN_KIOSK=1",
                                    "WARREN_OWNS_WIFI=1",
                                    "WARREN_CONFIG=/boot/warren.ini",
                                    "XDG_STATE_HOME=/data",
                                    "LC_CTYPE=C.utf8",
                                    NULL};

struct service {
    char *program;
    const char *terminal; // for its input and output; its errors go to the console
    int64_t next_start;   // at the earliest
    pid_t pid;            // 0 while it is not running
};

static _Noreturn void become(const struct service *service)
{
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setsid();
    int terminal = open(service->terminal, O_RDWR | O_CLOEXEC);
    dup2(terminal, STDIN_FILENO);
    dup2(terminal, STDOUT_FILENO);
    execve(service->program, (char *[]){service->program, NULL}, ENVIRONMENT);
    perror(service->program);
    _exit(1);
}

// Starts it if that is due. Returns when to look again.
static int64_t tend(struct service *service)
{
    if (!service->pid && clock_now() >= service->next_start) {
        pid_t pid = fork();
        if (pid == 0) {
            become(service);
        }
        service->pid = int_max(pid, 0);
        service->next_start = clock_now() + SHORTEST_LIFE;
    }
    return service->pid ? NEVER : service->next_start;
}

// Every orphan of the machine ends here too.
static void reap(struct service *game, struct service *later)
{
    for (pid_t pid; (pid = waitpid(-1, NULL, WNOHANG)) > 0;) {
        game->pid = game->pid == pid ? 0 : game->pid;
        later->pid = later->pid == pid ? 0 : later->pid;
    }
}

// Returns the signal, or -1 at the deadline.
static int wait_for(const sigset_t *signals, int64_t deadline)
{
    int64_t left = deadline - clock_now();
    struct timespec time = clock_timespec(left > 0 ? left : 0);
    return sigtimedwait(signals, NULL, deadline == NEVER ? NULL : &time);
}

int main(void)
{
    fputs("warren: starting\n", stderr);
    sigset_t signals;
    sigemptyset(&signals);
    const int wanted[] = {SIGCHLD, SIGNAL_POWEROFF, SIGNAL_HALT, SIGNAL_REBOOT};
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        sigaddset(&signals, wanted[i]);
    }
    sigprocmask(SIG_BLOCK, &signals, NULL);
    init_machine_start();

    struct service game = {"/etc/init.d/warren", "/dev/tty1", 0, 0};
    struct service later = {"/etc/init.d/later", "/dev/null", clock_now() + HEAD_START, 0};
    int news;
    do {
        reap(&game, &later);
        int64_t game_due = tend(&game);
        int64_t later_due = tend(&later);
        news = wait_for(&signals, game_due < later_due ? game_due : later_due);
    } while (news < 0 || news == SIGCHLD);

    kill(-1, SIGTERM);
    for (int64_t end = clock_now() + SAVING_TIME; game.pid && clock_now() < end;) {
        wait_for(&signals, end);
        reap(&game, &later);
    }
    kill(-1, SIGKILL);
    init_machine_stop(news == SIGNAL_REBOOT ? RB_AUTOBOOT : RB_POWER_OFF);
    return 1;
}
