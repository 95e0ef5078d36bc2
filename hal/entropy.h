// Random numbers that differ between identical cards, and that others cannot guess.
#pragma once

#include <stdint.h>

// Never waits.
uint64_t entropy_next(void);
