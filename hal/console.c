#include "hal/console.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/kd.h>
#include <linux/vt.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/sysmacros.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "hal/signals.h"

static bool is_virtual_terminal(int fd)
{
    char keyboard_type;
    return ioctl(fd, KDGKBTYPE, &keyboard_type) == 0;
}

static int open_virtual_terminal(void)
{
    if (is_virtual_terminal(STDIN_FILENO)) {
        return fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0);
    }
    int fd = open("/dev/tty", O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (fd >= 0) {
        if (is_virtual_terminal(fd)) {
            return fd;
        }
        close(fd);
    }
    return open("/dev/tty0", O_RDWR | O_NOCTTY | O_CLOEXEC);
}

// No handler runs for SIGKILL, which PortMaster and the out-of-memory killer both send, and a muted
// console outlives the process. So a child sleeps on a pipe, and tidies up if it breaks.
static void start_guard(struct console *console)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC)) {
        return;
    }
    sigset_t all;
    sigset_t earlier;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &earlier);
    console->guard = fork();
    if (console->guard == 0) {
        setpgid(0, 0);
        prctl(PR_SET_NAME, "console-guard");
        close(ends[1]);
        char nothing;
        if (read(ends[0], &nothing, 1) == 0) {
            console_rescue(console);
        }
        _exit(0);
    }
    pthread_sigmask(SIG_SETMASK, &earlier, NULL);
    close(ends[0]);
    console->guard_pipe = ends[1];
}

static void dismiss_guard(const struct console *console)
{
    if (console->guard > 0) {
        kill(console->guard, SIGKILL);
        waitpid(console->guard, NULL, 0);
    }
}

int console_take(struct console *console)
{
    *console = (struct console){.fd = open_virtual_terminal(), .guard_pipe = -1};
    if (console->fd < 0) {
        return -errno;
    }
    struct vt_mode ask_first = {
        .mode = VT_PROCESS, .relsig = SIGNAL_CONSOLE_RELEASE, .acqsig = SIGNAL_CONSOLE_ACQUIRE};
    if (ioctl(console->fd, KDGETMODE, &console->earlier_mode) ||
        ioctl(console->fd, KDGKBMODE, &console->earlier_keyboard) ||
        ioctl(console->fd, VT_SETMODE, &ask_first)) {
        int error = errno;
        close(console->fd);
        return -error;
    }
    console->taken = true;
    start_guard(console);
    ioctl(console->fd, KDSETMODE, KD_GRAPHICS);
    console_mute(console, true);

    // Keys go to the terminal on show, so it has to be the muted one.
    unsigned device;
    if (!ioctl(console->fd, TIOCGDEV, &device)) {
        console_switch(console, (int)minor(device));
    }
    return 0;
}

void console_rescue(const struct console *console)
{
    if (!console->taken) {
        return;
    }
    tcflush(console->fd, TCIFLUSH);
    ioctl(console->fd, KDSKBMODE, console->earlier_keyboard);
    ioctl(console->fd, KDSETMODE, console->earlier_mode);
    ioctl(console->fd, VT_SETMODE, &(struct vt_mode){.mode = VT_AUTO});
    dismiss_guard(console);
}

void console_give_back(struct console *console)
{
    if (!console->taken) {
        return;
    }
    console_rescue(console);
    if (console->guard_pipe >= 0) {
        close(console->guard_pipe);
    }
    close(console->fd);
    *console = (struct console){0};
}

void console_mute(struct console *console, bool muted)
{
    if (console->taken && muted != console->muted &&
        !ioctl(console->fd, KDSKBMODE, muted ? K_OFF : console->earlier_keyboard)) {
        console->muted = muted;
    }
}

void console_switch(const struct console *console, int number)
{
    if (console->taken) {
        ioctl(console->fd, VT_ACTIVATE, number);
    }
}

bool console_allow_switch(const struct console *console)
{
    return console->taken && !ioctl(console->fd, VT_RELDISP, 1);
}

void console_confirm_return(const struct console *console)
{
    if (console->taken) {
        ioctl(console->fd, VT_RELDISP, VT_ACKACQ);
    }
}
