#include "hal/display/terminal_keys.h"

#include "hal/clock.h"
#include "hal/keymap.h"

// Longer than the gap between repeats over a shaky link, yet short enough to aim with.
#define HOLD_NS (150 * NS_PER_MS)
// An escape that nothing follows for this long is the Esc key.
#define ESCAPE_NS (100 * NS_PER_MS)

enum { CTRL_C = 3, CTRL_BACKSLASH = 28, ESCAPE = 27, DELETE = 127, WITH_SHIFT = 2 };

static void release(struct terminal_keys *keys, int code)
{
    keys->release_at[code] = 0;
    input_send(&keys->input, INPUT_KEY, INPUT_DEVICE_DISPLAY, code, 0);
}

// A repeat cannot be told from a second press, and a menu needs to see each.
static void press(struct terminal_keys *keys, int code, int64_t now)
{
    if (keys->release_at[code]) {
        release(keys, code);
    }
    keys->release_at[code] = now + HOLD_NS;
    input_send(&keys->input, INPUT_KEY, INPUT_DEVICE_DISPLAY, code, 1);
}

static void feed_plain(struct terminal_keys *keys, unsigned char byte, int64_t now)
{
    if (byte == CTRL_C || byte == CTRL_BACKSLASH) {
        input_send(&keys->input, INPUT_QUIT, INPUT_DEVICE_DISPLAY, 0, 0);
    } else if (byte == '\r' || byte == '\n') {
        press(keys, KEY_ENTER, now);
    } else if (byte == '\t') {
        press(keys, KEY_TAB, now);
    } else if (byte == '\b' || byte == DELETE) {
        press(keys, KEY_BACKSPACE, now);
    } else if (keymap_code(byte)) {
        press(keys, keymap_code(byte), now);
        input_send(&keys->input, INPUT_TEXT, INPUT_DEVICE_DISPLAY, byte, 0);
    }
}

static void feed_sequence(struct terminal_keys *keys, unsigned char byte, int64_t now)
{
    static const int ARROWS[] = {KEY_UP, KEY_DOWN, KEY_RIGHT, KEY_LEFT};
    if (byte >= '0' && byte <= '9') {
        keys->parameter = keys->parameter % 1000 * 10 + (byte - '0');
        return;
    }
    if (byte >= ' ' && byte < '@') {
        keys->parameter = 0;
        return;
    }
    keys->state = KEYS_PLAIN;
    if (byte >= 'A' && byte <= 'D') {
        if (keys->parameter == WITH_SHIFT) {
            press(keys, KEY_LEFTSHIFT, now);
        }
        press(keys, ARROWS[byte - 'A'], now);
    } else if (byte == 'P' || byte == 'Q') {
        press(keys, byte == 'P' ? KEY_F1 : KEY_F2, now);
    } else if (byte == 'n') {
        keys->answered = true;
    } else if (byte < ' ') {
        feed_plain(keys, byte, now);
    }
}

void terminal_keys_feed(struct terminal_keys *keys, unsigned char byte, int64_t now)
{
    if (keys->state == KEYS_ESCAPE && (byte == '[' || byte == 'O')) {
        keys->state = KEYS_SEQUENCE;
        keys->parameter = 0;
    } else if (byte == ESCAPE) {
        if (keys->state == KEYS_ESCAPE) {
            press(keys, KEY_ESC, now);
        }
        keys->state = KEYS_ESCAPE;
        keys->state_expires = now + ESCAPE_NS;
    } else if (keys->state == KEYS_SEQUENCE) {
        feed_sequence(keys, byte, now);
    } else {
        // An escape just before a character is the Alt key, which must not end the game.
        keys->state = KEYS_PLAIN;
        feed_plain(keys, byte, now);
    }
}

void terminal_keys_service(struct terminal_keys *keys, int64_t now, struct wakeup *wakeup)
{
    if (keys->state == KEYS_ESCAPE && now >= keys->state_expires) {
        keys->state = KEYS_PLAIN;
        press(keys, KEY_ESC, now);
    } else if (keys->state == KEYS_ESCAPE) {
        wakeup_by(wakeup, keys->state_expires);
    }
    for (int code = 0; code < TERMINAL_KEY_CODES; code++) {
        if (keys->release_at[code] > now) {
            wakeup_by(wakeup, keys->release_at[code]);
        } else if (keys->release_at[code]) {
            release(keys, code);
        }
    }
}
