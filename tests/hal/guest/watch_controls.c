// Usage: watch_controls [PIN...]
//
// Opens the screen and the controls as the game does, with those pins as up, down, left and so on.
// Prints each event, and each change to what is held.
#include <stdio.h>
#include <stdlib.h>

#include "hal/clock.h"
#include "port/screen.h"
#include "tests/support/control_words.h"

static void print_command(const struct command *command)
{
    printf("holding");
    for (int bit = 0; bit < CONTROLS_BUTTONS; bit++) {
        if (command->buttons & 1 << bit) {
            printf(" %s", controls_button_name(bit));
        }
    }
    printf(" (%d,%d)\n", command->stick_x, command->stick_y);
}

static void watch(struct screen *screen, struct controls *controls)
{
    struct command last = {.buttons = UINT16_MAX};
    for (;;) {
        if (screen_wait(screen, clock_now() + 20 * NS_PER_MS, false)) {
            screen_present(screen);
        }
        for (struct control_event event; controls_next(controls, &event);) {
            char word[16];
            control_word(&event, word, sizeof word);
            if (event.kind != CONTROL_CHANGED) {
                printf("event %s\n", word);
            }
            if (event.kind == CONTROL_QUIT) {
                return;
            }
        }
        struct command now = {0};
        controls_take(controls, &now);
        if (now.buttons != last.buttons || now.stick_x != last.stick_x ||
            now.stick_y != last.stick_y) {
            print_command(&now);
        }
        last = now;
    }
}

int main(int argc, char **argv)
{
    setlinebuf(stdout);
    struct controls_settings settings = {0};
    for (int i = 1; i < argc && i <= CONTROLS_BUTTONS; i++) {
        settings.pins[i - 1] = (struct controls_pin){true, (int)strtol(argv[i], NULL, 10)};
    }
    struct controls *controls = controls_open(&settings);
    struct screen *screen = controls ? screen_open(&(struct screen_settings){0}, controls) : NULL;
    int status = screen ? 0 : 1;
    if (screen) {
        watch(screen, controls);
    }
    screen_close(screen);
    controls_close(controls);
    return status;
}
