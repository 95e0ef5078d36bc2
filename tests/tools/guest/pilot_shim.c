// Stands in for a game module, and works gpio-sim's pins as a player with a D-pad would: before
// each frame it asks the game's bot which way it would go. The game itself is untouched, and gets
// those presses through the kernel. The file CHIP names the pins' folder, once there is one.
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

#include "engine/match/game.h"
#include "engine/maths/integer.h"

#define GAME "/usr/lib/piloted.so"
#define CHIP "/tmp/pilot"

// The bot turns a quarter of the way in a tick, so this is an error of about five degrees.
enum { TURN_SLACK = 220, STICK_SLACK = STICK_MAX / 2 };

static const int PINS[] = {5, 6, 13, 19, 26, 12, 16}; // a Game HAT's, by the buttons' bits

static const struct game_interface *real;

static unsigned buttons_for(const struct command *wish)
{
    unsigned buttons = wish->buttons;
    if (abs(wish->stick_y) > STICK_SLACK) {
        buttons |= wish->stick_y < 0 ? BUTTON_UP : BUTTON_DOWN;
    }
    if (abs(wish->turn) > TURN_SLACK) {
        buttons |= wish->turn < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    } else if (abs(wish->stick_x) > STICK_SLACK) {
        buttons |= BUTTON_B | (wish->stick_x < 0 ? BUTTON_LEFT : BUTTON_RIGHT);
    }
    return buttons;
}

static void hold(const char *chip, unsigned buttons)
{
    static unsigned held;
    for (int bit = 0; bit < COUNT_OF(PINS); bit++) {
        char path[300];
        snprintf(path, sizeof path, "%s/sim_gpio%d/pull", chip, PINS[bit]);
        FILE *pull = (held ^ buttons) >> bit & 1 ? fopen(path, "w") : NULL;
        if (pull) {
            fputs(buttons >> bit & 1 ? "pull-down" : "pull-up", pull);
            fclose(pull);
        }
    }
    held = buttons;
}

static void draw(struct game *game, const struct game_view *view, const struct canvas *canvas)
{
    static char chip[256];
    FILE *file = chip[0] ? NULL : fopen(CHIP, "r");
    if (file) {
        (void)!fscanf(file, "%255s", chip);
        fclose(file);
    }
    if (chip[0]) {
        struct command wish = view->forming;
        real->bot(game, view, &wish);
        hold(chip, buttons_for(&wish));
    }
    real->draw(game, view, canvas);
}

int getSignature(void)
{
    return GAME_SIGNATURE;
}

const void *entryPoint(void)
{
    static struct game_interface table;
    const void *(*enter)(void) = dlsym(dlopen(GAME, RTLD_NOW), "entryPoint");
    real = enter();
    table = *real;
    table.draw = draw;
    return &table;
}
