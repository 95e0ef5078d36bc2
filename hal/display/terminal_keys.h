// Turns the bytes that a terminal sends into keys. A terminal tells of no release, so a key counts
// as held for a moment after each byte, and autorepeat keeps it down.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "hal/input_report.h"
#include "hal/wakeup.h"

enum { TERMINAL_KEY_CODES = 128 };

// Zero all but `input` to begin.
struct terminal_keys {
    struct input_sink input;
    bool answered; // set when the terminal answers a request for its status

    enum { KEYS_PLAIN, KEYS_ESCAPE, KEYS_SEQUENCE } state;
    int64_t state_expires;
    int parameter; // the last number of the sequence so far
    int64_t release_at[TERMINAL_KEY_CODES];
};

void terminal_keys_feed(struct terminal_keys *keys, unsigned char byte, int64_t now);

// Releases the keys whose moment is over.
void terminal_keys_service(struct terminal_keys *keys, int64_t now, struct wakeup *wakeup);
