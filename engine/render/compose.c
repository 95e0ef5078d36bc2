// Cuts the picture into blocks, and takes each from the kernels' paint to their store.
#include <string.h>

#include "engine/render/kernel.h"

// Below this many stored pixels, waking a thread costs more than it saves.
enum { PIXELS_WORTH_SHARING = 200000 };

enum { PANELS_MAX = 6 };

struct composer {
    const struct frame *frame;
    const struct canvas *canvas;
    const struct overlay *overlays[2];
    int overlay_count;
    struct rect panels[PANELS_MAX]; // large opaque parts of the overlays
    int panel_count;
    bool direct;      // the buffer has the layout of scratch memory, so a kernel can paint into it
    ptrdiff_t stride; // then, from one of its rows to the next
};

static struct rect upper_half(const struct frame *frame, struct rect sector)
{
    return (struct rect){sector.x, frame->rows - sector.y - sector.height, sector.width,
                         sector.height};
}

static struct rect lower_half(const struct frame *frame, struct rect sector)
{
    return (struct rect){sector.x, frame->height - frame->rows + sector.y, sector.width,
                         sector.height};
}

static bool is_overlaid(const struct frame *frame, int band, int run)
{
    return frame->overlaid[band][run / 32] >> run % 32 & 1;
}

static bool is_any_overlaid(const struct frame *frame, struct rect sector)
{
    for (int band = sector.y / TILE; band * TILE < sector.y + sector.height; band++) {
        for (int run = sector.x / RUN; run * RUN < sector.x + sector.width; run++) {
            if (is_overlaid(frame, band, run)) {
                return true;
            }
        }
    }
    return false;
}

// Rows count from the horizon; `last` is the last, not the one after it.
static void mark_overlaid(struct frame *frame, int first, int last, int from_run, int last_run)
{
    for (int word = from_run / 32; word <= last_run / 32; word++) {
        uint32_t bits = (UINT32_MAX << int_max(from_run - 32 * word, 0)) &
                        (UINT32_MAX >> int_max(32 * word + 31 - last_run, 0));
        for (int band = first / TILE; band <= last / TILE; band++) {
            frame->overlaid[band][word] |= bits;
        }
    }
}

static void mark_overlay(struct frame *frame, const struct overlay *overlay)
{
    const int horizon = frame->height - frame->rows;
    for (int i = 0; i < overlay->count; i++) {
        struct rect area =
            rect_overlap(overlay->items[i].area, (struct rect){0, 0, frame->width, frame->height});
        if (!rect_is_empty(area)) {
            int bottom = area.y + area.height - 1;
            mark_overlaid(frame, int_max(int_max(area.y - horizon, frame->rows - 1 - bottom), 0),
                          int_max(bottom - horizon, frame->rows - 1 - area.y), area.x / RUN,
                          (area.x + area.width - 1) / RUN);
        }
    }
}

static void finish_block(const struct composer *composer, const struct block *block, bool overlaid)
{
    for (int i = 0; overlaid && i < composer->overlay_count; i++) {
        overlay_paint(composer->overlays[i], block);
    }
    composer->frame->kernel->store(composer->canvas, block);
}

static int whole_tiles(int pixels)
{
    return (pixels + TILE - 1) & -TILE;
}

// A bit for each column of tiles in this area that lies wholly behind a panel.
static uint32_t behind_panels(const struct composer *composer, struct rect area)
{
    uint32_t tiles = 0;
    for (int i = 0; i < composer->panel_count; i++) {
        struct rect part = rect_overlap(composer->panels[i], area);
        int first = whole_tiles(part.x - area.x) / TILE,
            end = (part.x + part.width - area.x) / TILE;
        if (part.height == area.height && first < end) {
            tiles |= (UINT32_C(1) << end) - (UINT32_C(1) << first);
        }
    }
    return tiles;
}

// The sector must fit one block.
static void compose_block(const struct composer *composer, struct rect sector)
{
    const struct frame *frame = composer->frame;
    struct scratch scratch;
    int rows = whole_tiles(sector.height);
    struct mirror to = {scratch.rows[TILE + rows - 1], scratch.rows[TILE + rows]};
    composer->frame->kernel->paint(
        frame, (struct rect){sector.x, sector.y, whole_tiles(sector.width), rows}, to,
        behind_panels(composer, upper_half(frame, sector)) &
            behind_panels(composer, lower_half(frame, sector)));

    struct block upper = {upper_half(frame, sector), to.up - (sector.height - 1) * SCRATCH_STRIDE,
                          SCRATCH_STRIDE};
    struct block lower = {lower_half(frame, sector), to.down, SCRATCH_STRIDE};
    if (lower.area.y < frame->rows) { // the middle row of an odd height is in both halves
        lower.area.y++;
        lower.area.height--;
        lower.pixels += SCRATCH_STRIDE;
    }
    const bool overlaid = composer->overlay_count > 0 && is_any_overlaid(frame, sector);
    finish_block(composer, &upper, overlaid);
    if (lower.area.height > 0) {
        finish_block(composer, &lower, overlaid);
    }
}

static void compose(const struct composer *composer, struct rect sector)
{
    for (int row = 0; row < sector.height; row += SIDEWAYS_ROWS) {
        for (int x = 0; x < sector.width; x += UPRIGHT_WIDTH) {
            compose_block(composer, (struct rect){sector.x + x, sector.y + row,
                                                  int_min(UPRIGHT_WIDTH, sector.width - x),
                                                  int_min(SIDEWAYS_ROWS, sector.height - row)});
        }
    }
}

static struct mirror in_buffer(const struct composer *composer, struct rect sector)
{
    const struct frame *frame = composer->frame;
    uint32_t *column = (uint32_t *)composer->canvas->pixels + sector.x;
    return (struct mirror){column + (frame->rows - 1 - sector.y) * composer->stride,
                           column + lower_half(frame, sector).y * composer->stride};
}

// A sector with nothing but floor and ceiling in it.
static void draw_planes(const struct composer *composer, struct rect sector)
{
    const struct frame *frame = composer->frame;
    if (frame->plain_planes) {
        frame->kernel->fill(composer->canvas, upper_half(frame, sector), frame->plain.ceiling);
        frame->kernel->fill(composer->canvas, lower_half(frame, sector), frame->plain.floor);
    } else if (composer->direct && sector.width % TILE == 0) {
        frame->kernel->paint_planes(frame, sector, in_buffer(composer, sector), composer->stride);
    } else {
        compose(composer, sector);
    }
}

// One that has walls too.
static void draw_walls(const struct composer *composer, struct rect sector)
{
    const struct frame *frame = composer->frame;
    bool tiled = sector.width % TILE == 0 && sector.height == TILE;
    bool shares_row =
        sector.y == 0 && frame->height % 2; // an odd height's middle is in both halves
    if (composer->direct && frame->kernel->paint_bare && tiled && !shares_row) {
        frame->kernel->paint_bare(frame, sector, in_buffer(composer, sector), composer->stride);
    } else {
        compose(composer, sector);
    }
}

static struct rect band_between(const struct frame *frame, int band, int first_run, int end_run)
{
    return (struct rect){first_run * RUN, band * TILE,
                         int_min(end_run * RUN, frame->width) - first_run * RUN,
                         int_min(TILE, frame->rows - band * TILE)};
}

static bool is_crowded(const struct composer *composer, int band, int run)
{
    const struct frame *frame = composer->frame;
    const int32_t floor = frame->floor_pitch[band * TILE];
    return (composer->overlay_count > 0 && is_overlaid(frame, band, run)) ||
           frame->nearest_sprite[run] < floor;
}

// Runs with no sprite or overlay in them.
static void draw_bare_runs(const struct composer *composer, int band, int run, int end)
{
    const struct frame *frame = composer->frame;
    const int32_t floor = frame->floor_pitch[band * TILE], *nearest = frame->nearest;
    while (run < end) {
        const int first = run;
        if (nearest[run] < floor) {
            while (++run < end && nearest[run] < floor) {
            }
            draw_walls(composer, band_between(frame, band, first, run));
        } else {
            while (++run < end && nearest[run] >= floor) {
            }
            draw_planes(composer, band_between(frame, band, first, run));
        }
    }
}

// For a buffer whose rows run across the picture: one tile of rows, from left to right.
static void draw_band(void *argument, int band)
{
    const struct composer *composer = argument;
    const struct frame *frame = composer->frame;
    const int runs = int_divide_up(frame->width, RUN);
    if (!frame->plain_planes && !composer->direct) {
        compose(composer, band_between(frame, band, 0, runs));
    } else if (composer->overlay_count == 0 && frame->sprite_count == 0) {
        draw_bare_runs(composer, band, 0, runs);
    } else {
        for (int run = 0; run < runs;) {
            const int first = run;
            const bool crowded = is_crowded(composer, band, run);
            while (++run < runs && is_crowded(composer, band, run) == crowded) {
            }
            if (crowded) {
                compose(composer, band_between(frame, band, first, run));
            } else {
                draw_bare_runs(composer, band, first, run);
            }
        }
    }
}

// For a buffer whose rows run down the picture: a few columns, from the horizon outwards.
static void draw_strip(void *argument, int index)
{
    const struct composer *composer = argument;
    const struct frame *frame = composer->frame;
    const int x = index * SIDEWAYS_WIDTH, width = int_min(SIDEWAYS_WIDTH, frame->width - x);
    int covered = frame->plain_planes ? 0 : frame->rows;
    for (int run = x / RUN; run * RUN < x + width; run++) {
        for (int row = covered; row < frame->rows; row += TILE) {
            if (frame->nearest[run] < frame->floor_pitch[row] ||
                (composer->overlay_count > 0 && is_overlaid(frame, row / TILE, run))) {
                covered = int_min((row + RUN) & -RUN, frame->rows);
            }
        }
    }
    compose(composer, (struct rect){x, 0, width, covered});
    if (covered < frame->rows) {
        draw_planes(composer, (struct rect){x, covered, width, frame->rows - covered});
    }
}

static void add_overlay(struct composer *composer, struct frame *frame,
                        const struct overlay *overlay)
{
    if (!overlay || overlay->count == 0) {
        return;
    }
    if (composer->overlay_count == 0) {
        memset(frame->overlaid, 0, int_divide_up(frame->rows, TILE) * sizeof *frame->overlaid);
    }
    composer->overlays[composer->overlay_count++] = overlay;
    mark_overlay(frame, overlay);
    for (int i = 0; i < overlay->count && composer->panel_count < PANELS_MAX; i++) {
        const struct overlay_item *item = &overlay->items[i];
        if (item->kind == OVERLAY_FILL && item->colour >= IMAGE_OPAQUE &&
            item->area.width >= 4 * TILE && item->area.height >= 2 * TILE) {
            composer->panels[composer->panel_count++] = item->area;
        }
    }
}

void compose_frame(struct frame *frame, const struct overlay *overlay, const struct canvas *canvas)
{
    struct composer composer = {.frame = frame,
                                .canvas = canvas,
                                .stride = canvas->pitch / 4,
                                .direct = canvas->format == PIXEL_XRGB8888 &&
                                          canvas->rotation == ROTATION_0 && canvas->scale == 1};
    add_overlay(&composer, frame, overlay);
    add_overlay(&composer, frame, canvas->overlay);

    bool sideways = canvas_is_sideways(canvas);
    void (*job)(void *, int) = sideways ? draw_strip : draw_band;
    int count = sideways ? int_divide_up(frame->width, SIDEWAYS_WIDTH)
                         : int_divide_up(frame->rows, UPRIGHT_ROWS);
    if (canvas->workers && canvas->width * canvas->height >= PIXELS_WORTH_SHARING) {
        canvas->workers->run(canvas->workers->context, count, job, &composer);
        return;
    }
    for (int i = 0; i < count; i++) {
        job(&composer, i);
    }
}
