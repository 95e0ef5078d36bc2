// Cuts the picture into blocks, and takes each from the kernels' paint to their store.
#include "engine/render/coverage.h"
#include "engine/render/kernel.h"

// Below this many stored pixels, waking a thread costs more than it saves.
enum { PIXELS_WORTH_SHARING = 200000 };

struct composer {
    const struct frame *frame;
    const struct canvas *canvas;
    bool direct;      // the buffer has the layout of scratch memory, so a kernel can paint into it
    ptrdiff_t stride; // then, from one of its rows to the next
};

static void finish_block(const struct composer *composer, const struct block *block, bool overlaid)
{
    const struct coverage *coverage = &composer->frame->coverage;
    for (int i = 0; overlaid && i < coverage->count; i++) {
        overlay_paint(coverage->overlays[i], block);
    }
    composer->frame->kernel->store(composer->canvas, block);
}

// The sector must fit one block.
static void compose_block(const struct composer *composer, struct rect sector)
{
    const struct frame *frame = composer->frame;
    struct scratch scratch;
    int rows = whole_tiles(sector.height);
    struct mirror to = {scratch.rows[SCRATCH_MARGIN + rows - 1],
                        scratch.rows[SCRATCH_MARGIN + rows]};
    composer->frame->kernel->paint(
        frame, (struct rect){sector.x, sector.y, whole_tiles(sector.width), rows}, to,
        frame->coverage.panel_count > 0 ? coverage_hidden_tiles(frame, sector) : 0);

    struct block upper = {upper_half(frame, sector), to.up - (sector.height - 1) * SCRATCH_STRIDE,
                          SCRATCH_STRIDE};
    struct block lower = {lower_half(frame, sector), to.down, SCRATCH_STRIDE};
    if (lower.area.y < frame->rows) { // the middle row of an odd height is in both halves
        lower.area.y++;
        lower.area.height--;
        lower.pixels += SCRATCH_STRIDE;
    }
    const bool overlaid = frame->coverage.count > 0 && coverage_touches(frame, sector);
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

static bool is_crowded(const struct frame *frame, int band, int run)
{
    const int32_t floor = frame->floor_pitch[band * TILE];
    return coverage_touches_run(frame, band, run) || frame->nearest_sprite[run] < floor;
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
    } else if (frame->coverage.count == 0 && frame->sprite_count == 0) {
        draw_bare_runs(composer, band, 0, runs);
    } else {
        for (int run = 0; run < runs;) {
            const int first = run;
            const bool crowded = is_crowded(frame, band, run);
            while (++run < runs && is_crowded(frame, band, run) == crowded) {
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
                coverage_touches_run(frame, row / TILE, run)) {
                covered = int_min((row + RUN) & -RUN, frame->rows);
            }
        }
    }
    compose(composer, (struct rect){x, 0, width, covered});
    if (covered < frame->rows) {
        draw_planes(composer, (struct rect){x, covered, width, frame->rows - covered});
    }
}

void compose_frame(const struct frame *frame, const struct canvas *canvas)
{
    struct composer composer = {.frame = frame,
                                .canvas = canvas,
                                .stride = canvas->pitch / 4,
                                .direct = canvas->format == PIXEL_XRGB8888 &&
                                          canvas->rotation == ROTATION_0 && canvas->scale == 1};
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
