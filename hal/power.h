// The battery, the backlight and switching off.
#pragma once

#include <stdbool.h>

// What to pass as `classes`, outside tests.
#define POWER_CLASSES "/sys/class"

struct battery {
    int percent;
    bool charging;
};

// The machine's own battery, never a wireless pad's. Returns 0, or -ENODEV if there is none. A
// reading can take milliseconds on an I2C gauge: do not ask each frame.
int power_battery(const char *classes, struct battery *battery);

// Returns the brightness in percent, or -ENODEV if no backlight can be dimmed.
int power_backlight(const char *classes);

// Never turns the light fully off, which would hide the way back. Returns 0 or -errno.
int power_set_backlight(const char *classes, int percent);

// Asks init to shut down, through `poweroff`; SIGTERM follows. Save first. Returns 0, or -errno
// (-EPERM if init refused).
int power_off(void);
