// Cuts the picture into blocks, and takes each from the kernels' paint to their store.
#include "engine/render/kernel.h"

// Below this many stored pixels, waking a thread costs more than it saves.
enum { PIXELS_WORTH_SHARING = 200000 };

struct composer {
    const struct frame *frame;
    const struct canvas *canvas;
    const struct kernel_table *kernel;
    const struct overlay *overlays[2];
    int overlay_count;
    bool direct; // the buffer has the layout of scratch memory, so a kernel can paint into it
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

static bool is_overlaid(const struct composer *composer, struct rect sector)
{
    for (int i = 0; i < composer->overlay_count; i++) {
        const struct overlay *overlay = composer->overlays[i];
        for (int j = 0; j < overlay->count; j++) {
            struct rect area = overlay->items[j].area;
            if (!rect_is_empty(rect_overlap(area, upper_half(composer->frame, sector))) ||
                !rect_is_empty(rect_overlap(area, lower_half(composer->frame, sector)))) {
                return true;
            }
        }
    }
    return false;
}

static void finish_block(const struct composer *composer, const struct block *block)
{
    for (int i = 0; i < composer->overlay_count; i++) {
        overlay_paint(composer->overlays[i], block);
    }
    composer->kernel->store(composer->canvas, block);
}

static int whole_tiles(int pixels)
{
    return (pixels + TILE - 1) & -TILE;
}

// The sector must fit one block.
static void compose_block(const struct composer *composer, struct rect sector)
{
    const struct frame *frame = composer->frame;
    struct scratch scratch;
    int rows = whole_tiles(sector.height);
    // The halves of a tall block lie side by side, and those of a wide one above each other.
    struct mirror to = {scratch.rows[TILE + rows - 1], canvas_is_sideways(composer->canvas)
                                                           ? scratch.rows[TILE] + SIDEWAYS_WIDTH
                                                           : scratch.rows[TILE + rows]};
    composer->kernel->paint(frame,
                            (struct rect){sector.x, sector.y, whole_tiles(sector.width), rows}, to);

    struct block upper = {upper_half(frame, sector), to.up - (sector.height - 1) * SCRATCH_STRIDE,
                          SCRATCH_STRIDE};
    struct block lower = {lower_half(frame, sector), to.down, SCRATCH_STRIDE};
    if (lower.area.y < frame->rows) { // the middle row of an odd height is in both halves
        lower.area.y++;
        lower.area.height--;
        lower.pixels += SCRATCH_STRIDE;
    }
    finish_block(composer, &upper);
    if (lower.area.height > 0) {
        finish_block(composer, &lower);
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

// A sector with no wall or sprite in it seldom needs to go through scratch memory.
static void draw_open_sector(const struct composer *composer, struct rect sector)
{
    const struct frame *frame = composer->frame;
    const struct canvas *canvas = composer->canvas;
    bool paintable = composer->direct && sector.width % TILE == 0;
    if (!(frame->plain_planes || paintable) || is_overlaid(composer, sector)) {
        compose(composer, sector);
    } else if (frame->plain_planes) {
        composer->kernel->fill(canvas, upper_half(frame, sector), frame->plain.ceiling);
        composer->kernel->fill(canvas, lower_half(frame, sector), frame->plain.floor);
    } else {
        ptrdiff_t stride = canvas->pitch / 4;
        uint32_t *column = (uint32_t *)canvas->pixels + sector.x;
        struct mirror to = {column + (frame->rows - 1 - sector.y) * stride,
                            column + lower_half(frame, sector).y * stride};
        composer->kernel->paint_planes(frame, sector, to, stride);
    }
}

// For a buffer whose rows run across the picture: one tile of rows, from left to right.
static void draw_band(void *argument, int index)
{
    const struct composer *composer = argument;
    const struct frame *frame = composer->frame;
    const int row = index * UPRIGHT_ROWS, runs = int_divide_up(frame->width, RUN);
    const int32_t floor = frame->floor_pitch[row];
    for (int run = 0; run < runs;) {
        int x = run * RUN;
        bool open = frame->nearest[run] >= floor;
        while (++run < runs && (frame->nearest[run] >= floor) == open) {
        }
        struct rect sector = {x, row, int_min(run * RUN, frame->width) - x,
                              int_min(UPRIGHT_ROWS, frame->rows - row)};
        (open ? draw_open_sector : compose)(composer, sector);
    }
}

// For a buffer whose rows run down the picture: a few columns, from the horizon outwards.
static void draw_strip(void *argument, int index)
{
    const struct composer *composer = argument;
    const struct frame *frame = composer->frame;
    const int x = index * SIDEWAYS_WIDTH, width = int_min(SIDEWAYS_WIDTH, frame->width - x);
    int32_t nearest = INT32_MAX;
    for (int run = x / RUN; run * RUN < x + width; run++) {
        nearest = int_min(nearest, frame->nearest[run]);
    }
    int covered = 0;
    while (covered < frame->rows && nearest < frame->floor_pitch[covered]) {
        covered = int_min(covered + RUN, frame->rows);
    }
    compose(composer, (struct rect){x, 0, width, covered});
    if (covered < frame->rows) {
        draw_open_sector(composer, (struct rect){x, covered, width, frame->rows - covered});
    }
}

static void add_overlay(struct composer *composer, const struct overlay *overlay)
{
    if (overlay && overlay->count > 0) {
        composer->overlays[composer->overlay_count++] = overlay;
    }
}

void compose_frame(const struct frame *frame, const struct overlay *overlay,
                   const struct canvas *canvas)
{
    struct composer composer = {.frame = frame,
                                .canvas = canvas,
                                .kernel = kernel_for(canvas),
                                .direct = canvas->format == PIXEL_XRGB8888 &&
                                          canvas->rotation == ROTATION_0 && canvas->scale == 1};
    add_overlay(&composer, overlay);
    add_overlay(&composer, canvas->overlay);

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
