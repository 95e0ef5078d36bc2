// What displays, pads, pins and power devices there are, and how to mend what is missing.
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "hal/findings.h"
#include "port/controls.h"
#include "port/screen.h"

// Appends to `findings`, which the caller may add to. `screen` is the open screen that feeds
// `controls`, or NULL: then the devices are opened for a moment, and nothing is drawn.
void doctor_examine(struct findings *findings, const struct screen *screen,
                    struct controls *controls);

void doctor_print(const struct findings *findings, FILE *stream);
