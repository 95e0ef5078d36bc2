// Where overlays must be painted, and where nothing under them need be. Private to engine/render.
#pragma once

#include "engine/render/frame.h"

static inline bool coverage_touches_run(const struct frame *frame, int band, int run)
{
    return frame->coverage.count > 0 && frame->coverage.touched[band][run / 32] >> run % 32 & 1;
}

bool coverage_touches(const struct frame *frame, struct rect sector);

// A bit for each column of tiles in the sector that lies behind a panel in both halves.
uint32_t coverage_hidden_tiles(const struct frame *frame, struct rect sector);
