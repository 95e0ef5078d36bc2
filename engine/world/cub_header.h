// The `KEY value` lines of a .cub scene.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "engine/world/cub_line.h"
#include "engine/world/findings.h"

enum { RESOLUTION_MIN = 64, RESOLUTION_MAX = 16384 };

struct cub_setting {
    enum { SETTING_ABSENT, SETTING_FAULTY, SETTING_PATH, SETTING_COLOUR, SETTING_SIZE } kind;
    struct span text;
    uint32_t colour; // opaque
    int width, height;
};

struct cub_header {
    struct cub_setting settings[KEY_COUNT];
    struct span grid; // from the first row to the end of the last; empty if there is none
};

// Reads every line but the rows.
void cub_header_read(struct cub_header *header, struct span text, struct findings *findings);
