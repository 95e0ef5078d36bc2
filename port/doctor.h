// What displays, pads, pins and power devices there are, and how to mend what is missing.
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "hal/diagnosis.h"
#include "port/controls.h"
#include "port/screen.h"

// Appends to `diagnosis`, which the caller may add to. `screen` is the open screen that feeds
// `controls`, or NULL: then the devices are opened for a moment, and nothing is drawn.
void doctor_examine(struct diagnosis *diagnosis, const struct screen *screen,
                    struct controls *controls);

void doctor_print(const struct diagnosis *diagnosis, FILE *stream);
