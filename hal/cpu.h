// Which vector instructions this program may use on this processor.
#pragma once

#include <stdbool.h>

bool cpu_has_avx2(void);
bool cpu_has_neon(void);
