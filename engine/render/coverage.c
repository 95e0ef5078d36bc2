#include "engine/render/coverage.h"

#include <string.h>

// Rows count from the horizon; `last` is the last, not the one after it.
static void mark_runs(struct coverage *coverage, int first, int last, int from_run, int last_run)
{
    for (int word = from_run / 32; word <= last_run / 32; word++) {
        uint32_t bits = (UINT32_MAX << int_max(from_run - 32 * word, 0)) &
                        (UINT32_MAX >> int_max(32 * word + 31 - last_run, 0));
        for (int band = first / TILE; band <= last / TILE; band++) {
            coverage->touched[band][word] |= bits;
        }
    }
}

static void add_item(struct frame *frame, const struct overlay_item *item)
{
    struct coverage *coverage = &frame->coverage;
    const struct rect area =
        rect_overlap(item->area, (struct rect){0, 0, frame->width, frame->height});
    if (rect_is_empty(area)) {
        return;
    }
    const int horizon = frame->height - frame->rows, bottom = area.y + area.height - 1;
    mark_runs(coverage, int_max(int_max(area.y - horizon, frame->rows - 1 - bottom), 0),
              int_max(bottom - horizon, frame->rows - 1 - area.y), area.x / RUN,
              (area.x + area.width - 1) / RUN);
    if (item->kind == OVERLAY_FILL && item->colour >= IMAGE_OPAQUE && area.width >= 4 * TILE &&
        area.height >= 2 * TILE && coverage->panel_count < PANELS_MAX) {
        coverage->panels[coverage->panel_count++] = area;
    }
}

static void add_overlay(struct frame *frame, const struct overlay *overlay)
{
    struct coverage *coverage = &frame->coverage;
    if (coverage->count == 0) {
        memset(coverage->touched, 0, int_divide_up(frame->rows, TILE) * sizeof *coverage->touched);
    }
    coverage->overlays[coverage->count++] = overlay;
    for (int i = 0; i < overlay->count; i++) {
        add_item(frame, &overlay->items[i]);
    }
}

void coverage_find(struct frame *frame, const struct overlay *lower, const struct overlay *upper)
{
    frame->coverage.count = frame->coverage.panel_count = 0;
    if (lower && lower->count > 0) {
        add_overlay(frame, lower);
    }
    if (upper && upper->count > 0) {
        add_overlay(frame, upper);
    }
}

bool coverage_touches(const struct frame *frame, struct rect sector)
{
    for (int band = sector.y / TILE; band * TILE < sector.y + sector.height; band++) {
        for (int run = sector.x / RUN; run * RUN < sector.x + sector.width; run++) {
            if (coverage_touches_run(frame, band, run)) {
                return true;
            }
        }
    }
    return false;
}

static uint32_t behind_panels(const struct coverage *coverage, struct rect area)
{
    uint32_t tiles = 0;
    for (int i = 0; i < coverage->panel_count; i++) {
        struct rect part = rect_overlap(coverage->panels[i], area);
        int first = whole_tiles(part.x - area.x) / TILE;
        int end = (part.x + part.width - area.x) / TILE;
        if (part.height == area.height && first < end) {
            tiles |= (UINT32_C(1) << end) - (UINT32_C(1) << first);
        }
    }
    return tiles;
}

uint32_t coverage_hidden_tiles(const struct frame *frame, struct rect sector)
{
    const uint32_t above = behind_panels(&frame->coverage, upper_half(frame, sector));
    return above ? above & behind_panels(&frame->coverage, lower_half(frame, sector)) : 0;
}
