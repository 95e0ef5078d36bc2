// Numbers as users type them, on the command line and in a file of poses.
#pragma once

#include <stdbool.h>

#include "engine/maths/fixed.h"

// Each takes the whole of `text`, and sets its result only on success.
bool numbers_parse_integer(const char *text, long long low, long long high, long long *value);

// X, Y and degrees, parted by spaces or commas.
bool numbers_parse_pose(const char *text, struct pose *pose);
