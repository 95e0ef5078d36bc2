// --save and --bench: the game's own `draw`, into memory. No device is opened.
#pragma once

#include "port/options.h"

enum exit_status picture_run(const struct options *options);
