// Merges the devices into one pad, and turns that into commands and menu events.
#include "port/controls.h"

#include <stdlib.h>

#include "engine/maths/integer.h"
#include "hal/clock.h"
#include "port/controls_devices.h"
#include "port/controls_state.h"

enum { DEAD_ZONE = INPUT_AXIS_MAX / 5, SCRAMBLE_BUTTONS = 4 };
enum { ALL_BUTTONS = (1 << CONTROLS_BUTTONS) - 1, NUMBER_KEYS = 0xf };
// Half a turn a second, with the stick all the way over.
enum { STICK_TURN_PER_SECOND = 256 * 32768 };

#define REPEAT_DELAY_NS (400 * NS_PER_MS)
#define REPEAT_NS (90 * NS_PER_MS)
#define QUIT_HOLD_NS NS_PER_SECOND
#define SCRAMBLE_HOLD_NS (INT64_C(2) * NS_PER_SECOND)
#define STALL_NS (250 * NS_PER_MS)

struct controls *controls_open(const struct controls_settings *settings)
{
    struct controls *controls = calloc(1, sizeof *controls);
    struct controls_device *keyboard = calloc(1, sizeof *keyboard);
    if (!controls || !keyboard) {
        free(controls);
        free(keyboard);
        return NULL;
    }
    *keyboard = (struct controls_device){.identity.name = "Keyboard"};
    layout_usual(&keyboard->layout, NULL);
    controls->devices[INPUT_DEVICE_DISPLAY] = keyboard;
    controls->settings = *settings;
    controls->settings.bindings[CONTROLS_BINDINGS_SIZE - 1] = '\0';
    const char *mappings = getenv("SDL_GAMECONTROLLERCONFIG");
    controls->sdl_mappings = mappings ? mappings : "";
    return controls;
}

void controls_close(struct controls *controls)
{
    for (int number = 0; controls && number < INPUT_DEVICES_MAX; number++) {
        free(controls->devices[number]);
    }
    free(controls);
}

static struct control_event *event_at(struct controls *controls, int index)
{
    return &controls->events[(controls->first_event + index) % CONTROLS_EVENTS_MAX];
}

void controls_emit(struct controls *controls, enum control_kind kind, int value)
{
    // Any other event tells of a change as well.
    if (kind == CONTROL_CHANGED && controls->event_count > 0) {
        return;
    }
    // A long paste is cut short, and leaves room for what must be heard.
    enum { RESERVED = 8 };
    bool is_vital = kind == CONTROL_QUIT || kind == CONTROL_POWER_OFF || kind == CONTROL_REBOUND;
    if (controls->event_count < CONTROLS_EVENTS_MAX - (is_vital ? 0 : RESERVED)) {
        *event_at(controls, controls->event_count++) = (struct control_event){kind, value};
    }
}

bool controls_have_events(const struct controls *controls)
{
    return controls->event_count > 0;
}

bool controls_next(struct controls *controls, struct control_event *event)
{
    if (!controls_have_events(controls)) {
        return false;
    }
    *event = *event_at(controls, 0);
    controls->first_event = (controls->first_event + 1) % CONTROLS_EVENTS_MAX;
    controls->event_count--;
    return true;
}

static void merge_device(struct merged *merged, const struct controls_device *device)
{
    int held = 0;
    for (int source = 0; source < SOURCE_COUNT; source++) {
        const struct source_state *state = &device->sources[source];
        if (!state->level) {
            continue;
        }
        int role = device->layout.roles[source];
        if (state->is_down && !state->rests_down) {
            merged->held |= 1U << role;
            // Two sticks and a trigger are ordinary play.
            held += role < CONTROLS_BUTTONS || !source_is_axis(source);
        }
        if (!state->is_muted) {
            merged->active |= (unsigned)state->is_down << role;
            merged->levels[role] = int_max(merged->levels[role], state->level);
        }
    }
    if (!device->layout.is_keyboard) {
        merged->most_held = int_max(merged->most_held, held);
    }
}

static void run_timer(const struct controls *controls, struct hold_timer *timer, bool is_held,
                      int64_t duration)
{
    if (is_held != timer->is_held) {
        *timer = (struct hold_timer){is_held, is_held ? controls->now + duration : 0};
    }
}

// In a menu the stick is one more D-pad.
static enum role button_for(const struct controls *controls, enum role role)
{
    bool is_stick = role >= ROLE_STICK_UP && role <= ROLE_STICK_RIGHT;
    return is_stick && controls->mode != CONTROLS_PLAY ? role - ROLE_STICK_UP : role;
}

static void announce_press(struct controls *controls, enum role role)
{
    enum role button = button_for(controls, role);
    if (role == ROLE_ESCAPE || role == ROLE_CONSOLE) {
        controls_emit(controls, role == ROLE_ESCAPE ? CONTROL_ESCAPE : CONTROL_CONSOLE, 0);
    } else if ((int)button < CONTROLS_BUTTONS) {
        controls_emit(controls, CONTROL_PRESS, 1 << button);
    }
    if (button <= ROLE_RIGHT && controls->mode != CONTROLS_PLAY) {
        controls->repeating = role;
        controls->repeat = (struct hold_timer){true, controls->now + REPEAT_DELAY_NS};
    }
}

void controls_merge(struct controls *controls)
{
    struct merged merged = {0};
    for (int number = 0; number < INPUT_DEVICES_MAX; number++) {
        const struct controls_device *device = controls->devices[number];
        if (device && device->moved_count > 0 && controls_hear(controls, number)) {
            merge_device(&merged, device);
        }
    }
    unsigned pressed = merged.active & ~controls->merged.active;
    controls->merged = merged;
    controls->tapped |= pressed;
    for (int role = 0; role < ROLE_NONE; role++) {
        if (pressed & 1U << role) {
            announce_press(controls, role);
        }
    }
    if (!(merged.active & 1U << controls->repeating)) {
        controls->repeat = (struct hold_timer){0};
    }

    // Both chords go by what is held, since their first button may have opened a menu.
    bool may_chord = controls->mode != CONTROLS_REBIND;
    bool is_quit = (merged.held & ALL_BUTTONS) == (BUTTON_SELECT | BUTTON_START) &&
                   merged.most_held < SCRAMBLE_BUTTONS;
    run_timer(controls, &controls->quit_chord, may_chord && is_quit, QUIT_HOLD_NS);
    run_timer(controls, &controls->scramble_chord,
              may_chord && merged.most_held >= SCRAMBLE_BUTTONS, SCRAMBLE_HOLD_NS);
}

static void mute_held(struct controls *controls)
{
    for (int number = 0; number < INPUT_DEVICES_MAX; number++) {
        for (int source = 0; controls->devices[number] && source < SOURCE_COUNT; source++) {
            struct source_state *state = &controls->devices[number]->sources[source];
            state->is_muted |= state->is_down;
        }
    }
    controls_merge(controls);
    controls->tapped = 0;
    controls->turn = 0;
}

void controls_set_mode(struct controls *controls, enum controls_mode mode)
{
    if (mode == controls->mode) {
        return;
    }
    controls->mode = mode;
    if (mode == CONTROLS_REBIND) {
        controls_rebind_begin(controls);
    }
    mute_held(controls);
}

void controls_set_deaf(struct controls *controls, bool deaf)
{
    if (deaf != controls->is_deaf) {
        controls->is_deaf = deaf;
        mute_held(controls);
    }
}

// -STICK_MAX to STICK_MAX, along the roles `negative` and the one after. `tapped` counts in full
// where it has been let go already.
static int deflection(const struct controls *controls, enum role negative, unsigned tapped)
{
    int halves[2];
    for (int half = 0; half < 2; half++) {
        int level = controls->merged.levels[negative + half];
        if (tapped & ~controls->merged.active & 1U << (negative + half)) {
            level = INPUT_AXIS_MAX;
        }
        halves[half] = int_max(level - DEAD_ZONE, 0) * STICK_MAX / (INPUT_AXIS_MAX - DEAD_ZONE);
    }
    return halves[1] - halves[0];
}

static bool fires(const struct controls *controls, struct hold_timer *timer)
{
    bool is_due = timer->fires_at && controls->now >= timer->fires_at;
    if (is_due) {
        timer->fires_at = 0;
    }
    return is_due;
}

void controls_set_turning(struct controls *controls, int per_cent)
{
    controls->turning = per_cent;
}

void controls_turn(struct controls *controls, int64_t turn)
{
    controls->turn += controls->turning ? turn * controls->turning / 100 : turn;
}

void controls_advance(struct controls *controls, int64_t now)
{
    // The square gives fine aim near the centre.
    int64_t elapsed = now - controls->now < STALL_NS ? now - controls->now : STALL_NS;
    int push = deflection(controls, ROLE_TURN_LEFT, 0);
    int64_t rate = (int64_t)STICK_TURN_PER_SECOND * push * abs(push) / (STICK_MAX * STICK_MAX);
    controls_turn(controls, rate * elapsed / NS_PER_SECOND);
    controls->now = now;

    if (fires(controls, &controls->repeat)) {
        controls_emit(controls, CONTROL_PRESS, 1 << button_for(controls, controls->repeating));
        controls->repeat.fires_at = now + REPEAT_NS;
    }
    if (fires(controls, &controls->quit_chord)) {
        controls_emit(controls, CONTROL_QUIT, 0);
    }
    if (fires(controls, &controls->scramble_chord)) {
        controls_emit(controls, CONTROL_SCRAMBLED, 0);
    }
    if (controls->mode == CONTROLS_REBIND && now >= controls->rebinding.gives_up_at) {
        controls_rebind_give_up(controls);
    }
}

int64_t controls_deadline(const struct controls *controls)
{
    const int64_t times[] = {
        controls->repeat.fires_at, controls->quit_chord.fires_at, controls->scramble_chord.fires_at,
        controls->mode == CONTROLS_REBIND ? controls->rebinding.gives_up_at : 0};
    int64_t soonest = WAKEUP_NEVER;
    for (int i = 0; i < COUNT_OF(times); i++) {
        if (times[i] && times[i] < soonest) {
            soonest = times[i];
        }
    }
    return soonest;
}

void controls_peek(struct controls *controls, struct command *command)
{
    if (controls->mode != CONTROLS_PLAY) {
        command_hold_only(command, 0);
        return;
    }
    int64_t turn = controls->turn / 256;
    command->turn = (int16_t)(turn > INT16_MAX ? INT16_MAX : turn < -INT16_MAX ? -INT16_MAX : turn);
    unsigned roles = controls->merged.active | controls->tapped;
    command->buttons =
        (uint16_t)((roles & ALL_BUTTONS) | (roles >> ROLE_1 & NUMBER_KEYS) * BUTTON_1);
    command->stick_x = (int8_t)deflection(controls, ROLE_STICK_LEFT, controls->tapped);
    command->stick_y = (int8_t)deflection(controls, ROLE_STICK_UP, controls->tapped);
}

void controls_take(struct controls *controls, struct command *command)
{
    controls_peek(controls, command);
    controls->tapped = 0;
    controls->turn %= 256;
}

unsigned controls_held(const struct controls *controls)
{
    return controls->merged.held & ALL_BUTTONS;
}

const char *controls_last_input(const struct controls *controls)
{
    return controls->last_input;
}

bool controls_on_keyboard(const struct controls *controls)
{
    return !controls->settings.expects_pad && !controls->pad_was_last;
}

bool controls_want_mouse(const struct controls *controls)
{
    return controls->mode == CONTROLS_PLAY && !controls->is_deaf;
}

int controls_take_console_switch(struct controls *controls)
{
    int terminal = controls->console_switch;
    controls->console_switch = 0;
    return terminal;
}

const char *controls_button_name(int bit)
{
    static const char *const NAMES[CONTROLS_BUTTONS] = {
        "up", "down", "left", "right", "a", "b", "x", "y", "l", "r", "select", "start"};
    return NAMES[bit];
}

int controls_key_code(const char *name)
{
    return evdev_key_code(name);
}
