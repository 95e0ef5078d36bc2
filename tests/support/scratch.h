// Runs a cmocka test in an empty working folder of its own.
#pragma once

#include <stddef.h>

#define scratch_test(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

int scratch_enter(void **state);
int scratch_leave(void **state);

// Both abort on a failure. Reading returns the size.
void scratch_write(const char *path, const void *bytes, size_t size);
size_t scratch_read(const char *path, void *bytes, size_t capacity);
