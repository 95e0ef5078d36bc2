// What a tests/**/fuzz_NAME.c defines for libFuzzer. `make fuzz` finds the file by its name, and
// starts it from fuzz_NAME.seed if there is one beside it.
#pragma once

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
