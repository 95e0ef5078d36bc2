#include "hal/entropy.h"

#include <sys/random.h>

#include "hal/clock.h"

uint64_t entropy_next(void)
{
    uint64_t value;
    if (getrandom(&value, sizeof value, GRND_NONBLOCK) == sizeof value) {
        return value;
    }
    // A Zero W on Linux 4.19 can take minutes to fill its pool. The nanosecond at which somebody
    // pressed a button, spread over all the bits, at least differs from unit to unit.
    value = (uint64_t)clock_now() * 0x9e3779b97f4a7c15;
    return value ^ value >> 32;
}
