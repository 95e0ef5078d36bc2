// Turns signals into news for the main loop, and gives a dying process one last chance to tidy up.
// Signal handlers belong to the whole process, so this is the one part of the HAL with no context.
#pragma once

#include <signal.h>

#include "hal/wakeup.h"

// What the kernel is asked to send around a switch of virtual terminals.
enum { SIGNAL_CONSOLE_RELEASE = SIGUSR1, SIGNAL_CONSOLE_ACQUIRE = SIGUSR2 };

enum signal_news { SIGNALS_NOTHING, SIGNALS_QUIT, SIGNALS_RELEASE, SIGNALS_ACQUIRE };

// `rescue` runs in the handler of a fatal signal, which then takes its usual course. Returns 0 or
// -errno.
int signals_open(void (*rescue)(void *context), void *context);
// Puts the earlier handlers back. Does nothing if they were never replaced.
void signals_close(void);

// In the order of arrival.
enum signal_news signals_next(void);
void signals_watch(struct wakeup *wakeup);
