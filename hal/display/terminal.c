// The terminal that the program was started from, as over SSH.
//
// A link slower than the frames would queue seconds of them. So each frame ends by asking the
// terminal for its status, and the next one waits for the answer.
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include "hal/clock.h"
#include "hal/display.h"
#include "hal/display/terminal_keys.h"
#include "hal/display/terminal_picture.h"

enum { USUAL_COLUMNS = 80, USUAL_ROWS = 24, COLUMNS_MAX = 1024, ROWS_MAX = 512 };
#define FRAME_NS (NS_PER_SECOND / 30)
#define ANSWER_NS NS_PER_SECOND

// The alternate screen, with no cursor and no wrapping. CAN first ends any half-written sequence.
static const char ENTER[] = "\033[?1049h\033[?25l\033[?7l";
static const char LEAVE[] = "\030\033[0m\033[?7h\033[?25h\033[?1049l";
static const char ASK_STATUS[] = "\033[5n";

struct display {
    struct termios earlier;
    struct terminal_keys keys;
    struct terminal_picture picture;
    const char *unsent;
    size_t unsent_size;
    int64_t answer_deadline; // 0 unless an answer is due
    bool is_mute;            // the last question went unanswered, so no more are asked
};

// The shell shares this open file, so it is non-blocking only for the length of the call.
static void send_some(struct display *display)
{
    if (!display->unsent_size) {
        return;
    }
    int flags = fcntl(STDOUT_FILENO, F_GETFL);
    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    ssize_t sent = write(STDOUT_FILENO, display->unsent, display->unsent_size);
    fcntl(STDOUT_FILENO, F_SETFL, flags);
    if (sent > 0) {
        display->unsent += sent;
        display->unsent_size -= sent;
    }
    if (!display->unsent_size && !display->is_mute) {
        display->answer_deadline = clock_now() + ANSWER_NS;
    }
}

static void receive(struct display *display)
{
    unsigned char bytes[256];
    ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    int64_t now = clock_now();
    for (ssize_t i = 0; i < count; i++) {
        terminal_keys_feed(&display->keys, bytes[i], now);
    }
    if (display->keys.answered || (display->answer_deadline && now >= display->answer_deadline)) {
        display->is_mute = !display->keys.answered;
        display->keys.answered = false;
        display->answer_deadline = 0;
    }
}

static int side_of(int reported, int usual, int most)
{
    // A serial line reports 0.
    return !reported ? usual : reported < most ? reported : most;
}

// Returns false if the terminal has hung up, or there is no memory for its size.
static bool follow_size(struct display *display, struct display_status *status)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size)) {
        return false;
    }
    int columns = side_of(size.ws_col, USUAL_COLUMNS, COLUMNS_MAX);
    int rows = side_of(size.ws_row, USUAL_ROWS, ROWS_MAX);
    if (display->unsent_size ||
        (columns == display->picture.columns && rows == display->picture.rows)) {
        return true;
    }
    status->stale = true;
    return !terminal_picture_resize(&display->picture, columns, rows);
}

static void terminal_service(struct display *display, struct display_status *status,
                             struct wakeup *wakeup)
{
    send_some(display);
    receive(display);
    terminal_keys_service(&display->keys, clock_now(), wakeup);
    if (!follow_size(display, status)) {
        input_send(&display->keys.input, INPUT_QUIT, INPUT_DEVICE_DISPLAY, 0, 0);
        status->busy = true;
        return;
    }
    wakeup_on(wakeup, STDIN_FILENO, POLLIN);
    wakeup_on(wakeup, display->unsent_size ? STDOUT_FILENO : -1, POLLOUT);
    wakeup_by(wakeup, display->answer_deadline ? display->answer_deadline : WAKEUP_NEVER);
    status->busy = display->unsent_size || display->answer_deadline;
    status->frame_ns = FRAME_NS;
}

static struct display_buffer terminal_buffer(struct display *display)
{
    const struct terminal_picture *picture = &display->picture;
    return display_buffer_in_memory(picture->pixels, picture->columns, 2 * picture->rows);
}

static void terminal_present(struct display *display)
{
    char *text = display->picture.text;
    char *end = text + terminal_picture_encode(&display->picture);
    if (end != text && !display->is_mute) {
        end = stpcpy(end, ASK_STATUS);
    }
    display->unsent = text;
    display->unsent_size = end - text;
    send_some(display);
}

static void terminal_rescue(struct display *display)
{
    (void)!write(STDOUT_FILENO, LEAVE, sizeof LEAVE - 1);
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &display->earlier);
}

static void terminal_close(struct display *display)
{
    // An answer still on its way would turn up at the shell's prompt.
    while (display->answer_deadline && isatty(STDIN_FILENO)) {
        struct wakeup wakeup = {.deadline = display->answer_deadline};
        wakeup_on(&wakeup, STDIN_FILENO, POLLIN);
        wakeup_sleep(&wakeup);
        receive(display);
    }
    terminal_rescue(display);
    terminal_picture_free(&display->picture);
    free(display);
}

static bool has_terminal(struct diagnosis *diagnosis)
{
    const char *type = getenv("TERM");
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        diagnosis_add(diagnosis, DIAGNOSIS_PROBLEM,
                      "Standard input or output is not a terminal. With ssh, add -t.");
        return false;
    }
    if (type && strcmp(type, "dumb") == 0) {
        diagnosis_add(diagnosis, DIAGNOSIS_PROBLEM, "This terminal has no colours (TERM=dumb).");
        return false;
    }
    return true;
}

static bool has_true_colour(struct diagnosis *diagnosis)
{
    const char *colours = getenv("COLORTERM");
    bool has = colours && (strcmp(colours, "truecolor") == 0 || strcmp(colours, "24bit") == 0);
    diagnosis_add(diagnosis, DIAGNOSIS_FACT, has ? "true colour" : "256 colours");
    return has;
}

static int terminal_open(struct display **display, const struct display_request *request,
                         struct diagnosis *diagnosis)
{
    if (!has_terminal(diagnosis)) {
        return -ENOTTY;
    }
    struct display *opened = calloc(1, sizeof *opened);
    if (!opened) {
        return display_out_of_memory(diagnosis);
    }
    opened->keys.input = request->input;
    opened->picture.true_colour = has_true_colour(diagnosis);

    tcgetattr(STDIN_FILENO, &opened->earlier);
    struct termios raw = opened->earlier;
    cfmakeraw(&raw);
    raw.c_oflag = opened->earlier.c_oflag; // messages on stderr keep their line ends
    raw.c_cc[VMIN] = 0;                    // reading never waits
    raw.c_cc[VTIME] = 0;
    if (tcsetattr(STDIN_FILENO, TCSANOW, &raw) ||
        write(STDOUT_FILENO, ENTER, sizeof ENTER - 1) < 0) {
        int error = errno;
        diagnosis_add(diagnosis, DIAGNOSIS_PROBLEM, "Cannot set up the terminal: %s",
                      strerror(error));
        terminal_close(opened);
        return -error;
    }
    *display = opened;
    return 0;
}

static void terminal_survey(struct diagnosis *diagnosis)
{
    if (has_terminal(diagnosis)) {
        has_true_colour(diagnosis);
    }
}

static const struct display_interface INTERFACE = {
    .version = DISPLAY_INTERFACE_VERSION,
    .open = terminal_open,
    .close = terminal_close,
    .service = terminal_service,
    .buffer = terminal_buffer,
    .present = terminal_present,
    .survey = terminal_survey,
    .rescue = terminal_rescue,
};

DISPLAY_MODULE(INTERFACE)
