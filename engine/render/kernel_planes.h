// Paints floor, ceiling and sky. Part of kernel_all.h.
#pragma once

// Where a row of the planes has got to.
struct plane_cursor {
    vec across, along, step_across, step_along;
    int bits;
};

KERNEL_INLINE struct plane_cursor plane_cursor_at(const struct plane_row *row, int x)
{
    const vec columns = vec_ramp(x, 1), step_x = vec_splat(row->step_x),
              step_y = vec_splat(row->step_y);
    return (struct plane_cursor){vec_add(vec_splat(row->x), vec_multiply(columns, step_x)),
                                 vec_add(vec_splat(row->y), vec_multiply(columns, step_y)),
                                 vec_multiply(step_x, vec_splat(LANES)),
                                 vec_multiply(step_y, vec_splat(LANES)), int_max(row->level, 1)};
}

// Paints one row of one tile, and moves on.
KERNEL_INLINE void paint_plane_texels(struct plane_cursor *at, const struct plane_texel *texels,
                                      uint32_t *up, uint32_t *down, bool roofed, bool lit,
                                      vec dimmer)
{
    vec ceiling = vec_splat(0), floor = ceiling, last = ceiling;
    UNROLLED for (int i = 0; i < TILE; i += LANES)
    {
        vec index = vec_or(vec_shift_left(vec_shift_right(at->along, 32 - at->bits), at->bits),
                           vec_shift_right(at->across, 32 - at->bits));
        // A texel mostly spans two pixels or more, and is worth lighting only once.
        if (!lit || i == 0 || !vec_is_surely(index, last)) {
            vec_gather(texels, index, &ceiling, &floor);
            ceiling = lit && roofed ? vec_lit(ceiling, dimmer) : ceiling;
            floor = lit ? vec_lit(floor, dimmer) : floor;
            last = index;
        }
        if (roofed) {
            vec_store(up + i, ceiling);
        }
        vec_store(down + i, floor);
        at->across = vec_add(at->across, at->step_across);
        at->along = vec_add(at->along, at->step_along);
    }
}

static void paint_even_planes(const struct frame *frame, struct rect sector, struct mirror to,
                              ptrdiff_t stride)
{
    for (int i = 0; i < sector.height; i++) {
        const struct plane_row *row = &frame->plane_rows[sector.y + i];
        const struct plane_texel *texels = frame->planes->levels[row->level];
        struct plane_cursor at = plane_cursor_at(row, sector.x);
        uint32_t *up = to.up - i * stride, *down = to.down + i * stride;
        for (const uint32_t *end = up + sector.width; up < end; up += TILE, down += TILE) {
            paint_plane_texels(&at, texels, up, down, true, false, vec_splat(0));
        }
    }
}

// A dressed floor is probed only where tiles meet. That gives each row of a tile one light, and
// tells whether it has one texture.
enum { PROBED_TILES = UPRIGHT_WIDTH / TILE };

struct probes {
    _Alignas(32) uint32_t planes[(PROBED_TILES + 2) * TILE]; // at the left edge of each tile
    _Alignas(32) uint32_t dimmers[(PROBED_TILES + 2) * TILE];
    uint32_t borders[TILE]; // a bit for each tile whose edges differ in planes, the last lowest
};

KERNEL_INLINE vec cell_index(struct cell_table table, vec x, vec y)
{
    vec index = vec_add(vec_multiply(vec_shift_right(y, PLACE_BITS), vec_splat(table.stride)),
                        vec_add(vec_shift_right(x, PLACE_BITS), vec_splat(table.origin)));
    // Past the grid is behind a wall, where any cell will do.
    return vec_minimum(index, vec_splat(table.last));
}

// `part` is out of 256, and so is the result. It works on two 16-bit halves at once.
KERNEL_INLINE vec vec_between(vec from, vec to, vec part)
{
    return vec_add(vec_shift_left(from, 8), vec_multiply(vec_subtract(to, from), part));
}

// With 8 fraction bits.
KERNEL_INLINE vec light_within(vec corners, vec x, vec y)
{
    if (vec_is_surely(corners, vec_or(vec_shift_left(corners, 8), vec_shift_right(corners, 24)))) {
        return vec_and(corners, vec_splat(0xff00));
    }
    const vec bytes = vec_splat(0xff00ff), byte = vec_splat(0xff);
    vec edges = vec_between(vec_and(corners, bytes), vec_and(vec_shift_right(corners, 8), bytes),
                            vec_and(vec_shift_right(x, PLACE_BITS - 8), byte));
    return vec_between(vec_and(vec_shift_right(edges, 8), byte), vec_shift_right(edges, 24),
                       vec_and(vec_shift_right(y, PLACE_BITS - 8), byte));
}

// In two loops, each of which fits the registers of 32-bit ARM.
__attribute__((noinline)) static void probe_floor(const struct frame *frame, struct rect slice,
                                                  struct probes *probes)
{
    const struct floor_cells *cells = &frame->floor_cells;
    const struct cell_table table = cells->table;
    for (int i = 0; i < TILE; i += LANES) {
        const int row = slice.y + i;
        vec step_x = vec_load(cells->step_x + row), step_y = vec_load(cells->step_y + row);
        vec x = vec_add(vec_load(cells->x + row), vec_multiply(step_x, vec_splat(slice.x)));
        vec y = vec_add(vec_load(cells->y + row), vec_multiply(step_y, vec_splat(slice.x)));
        uint32_t *planes = probes->planes + i, *const first = probes->dimmers + i,
                 *const end = first + slice.width;
        for (uint32_t *light = first; light <= end; light += TILE, planes += TILE) {
            vec corners, surfaces;
            vec_gather(table.first, cell_index(table, x, y), &corners, &surfaces);
            vec_store(planes, vec_and(surfaces, vec_splat(0xffff)));
            vec_store(light, light_within(corners, x, y));
            x = vec_add(x, vec_shift_left(step_x, 3));
            y = vec_add(y, vec_shift_left(step_y, 3));
        }
        const vec scale = vec_load(cells->scale + row), boost = vec_load(cells->boost + row);
        vec borders = vec_splat(0);
        planes = probes->planes + i;
        for (uint32_t *light = first; light < end; light += TILE, planes += TILE) {
            vec scaled = vec_multiply(vec_add(vec_load(light), vec_load(light + TILE)), scale);
            vec_store(light, vec_dimmer(vec_minimum(vec_add(vec_shift_right(scaled, 17), boost),
                                                    vec_splat(LIGHT_FULL))));
            vec change = vec_subtract(vec_load(planes), vec_load(planes + TILE));
            borders = vec_or(vec_shift_left(borders, 1), vec_minimum(change, vec_splat(1)));
        }
        vec_store(probes->borders + i, borders);
    }
}

// One row of whole tiles.
static void paint_sky(const struct frame *frame, int x, int row, int width, uint32_t *to)
{
    const struct image sky = *frame->dressing->sky;
    const int rise = (int)((frame->first_reach + 2 * row) * frame->sky.rise >> FIXED_BITS);
    const uint32_t *texels = sky.pixels + int_max(sky.height - 1 - rise, 0) * sky.width;
    const uint16_t *first = frame->sky.firsts + (unsigned)x / TILE;
    const uint32_t *picks = frame->sky.picks + x;
    for (const uint32_t *end = to + width; to < end; to += TILE, picks += TILE, first++) {
        const uint32_t *window = texels + *first;
        uint32_t seam[TILE];
        if (*first > sky.width - TILE) {
            for (int i = 0; i < TILE; i++) {
                seam[i] = texels[(*first + i) & (sky.width - 1)];
            }
            window = seam;
        }
        tile_pick(to, window, picks);
    }
}

// Where a tile's row crosses from one pair of textures to another, each pixel looks for its own.
static void paint_border(const struct frame *frame, int x, int row, struct mirror to,
                         uint32_t dimmer)
{
    const struct floor_cells *cells = &frame->floor_cells;
    const struct plane_row *within = &frame->plane_rows[row];
    uint32_t indices[TILE], ceilings[TILE], floors[TILE], open[TILE], sky[TILE];
    uint32_t any_open = 0, all_open = UINT32_MAX;
    for (int i = 0; i < TILE; i += LANES) {
        const uint32_t step_x = cells->step_x[row], step_y = cells->step_y[row];
        vec_store(indices + i,
                  cell_index(cells->table, vec_ramp(cells->x[row] + (x + i) * step_x, step_x),
                             vec_ramp(cells->y[row] + (x + i) * step_y, step_y)));
    }
    const int bits = int_max(within->level, 1);
    uint32_t across = within->x + x * within->step_x, along = within->y + x * within->step_y;
    UNROLLED for (int i = 0; i < TILE; i++, across += within->step_x, along += within->step_y)
    {
        const struct plane_look *look =
            &frame->dressing->planes[cells->table.first[indices[i]].planes];
        struct plane_texel texel =
            look->texture
                ->levels[within->level][along >> (32 - bits) << bits | across >> (32 - bits)];
        ceilings[i] = texel.ceiling;
        floors[i] = texel.floor;
        open[i] = -(uint32_t)look->open;
        any_open |= open[i];
        all_open &= open[i];
    }
    UNROLLED for (int i = 0; i < TILE; i += LANES)
    {
        vec_store(to.down + i, vec_lit(vec_load(floors + i), vec_splat(dimmer)));
    }
    if (all_open) {
        paint_sky(frame, x, row, TILE, to.up);
        return;
    }
    if (any_open) {
        paint_sky(frame, x, row, TILE, sky);
    }
    UNROLLED for (int i = 0; i < TILE; i += LANES)
    {
        vec ceiling = vec_lit(vec_load(ceilings + i), vec_splat(dimmer));
        vec_store(to.up + i,
                  any_open ? vec_choose(vec_load(open + i), vec_load(sky + i), ceiling) : ceiling);
    }
}

// Whole tiles of one row, with one pair of textures.
struct lit_run {
    const struct plane_row *row;
    const struct plane_texel *texels;
    const uint32_t *dimmers; // TILE apart
    struct mirror to;
    int x, width;
};

KERNEL_INLINE void paint_lit_tiles(const struct lit_run *run, bool roofed, int bits)
{
    const struct plane_texel *texels = run->texels;
    struct plane_cursor at = plane_cursor_at(run->row, run->x);
    at.bits = bits;
    const uint32_t *dimmer = run->dimmers, *end = run->to.down + run->width;
    for (struct mirror to = run->to; to.down < end;
         to = mirror_at(to, TILE, 0, 0), dimmer += TILE) {
        paint_plane_texels(&at, texels, to.up, to.down, roofed, true, vec_splat(*dimmer));
    }
}

// With one lane, the two usual sizes get loops of their own: constant shifts free two registers.
KERNEL_INLINE void paint_sized_tiles(const struct lit_run *run, bool roofed)
{
    const int bits = int_max(run->row->level, 1);
    if (bits == 6) {
        paint_lit_tiles(run, roofed, 6);
    } else if (bits == 5) {
        paint_lit_tiles(run, roofed, 5);
    } else {
        paint_lit_tiles(run, roofed, bits);
    }
}

// Out of line, so that on 32-bit ARM they have all the registers.
__attribute__((noinline)) static void paint_lit_planes(const struct lit_run *run)
{
    paint_sized_tiles(run, true);
}

__attribute__((noinline)) static void paint_lit_floor(const struct lit_run *run)
{
    paint_sized_tiles(run, false);
}

KERNEL_INLINE void paint_lit_run(const struct lit_run *run, bool roofed)
{
    if (LANES > 1) {
        paint_lit_tiles(run, roofed, int_max(run->row->level, 1));
    } else {
        (roofed ? paint_lit_planes : paint_lit_floor)(run);
    }
}

// Tiles of one row, from `first` to before `end`, that have one pair of textures.
KERNEL_INLINE void paint_like_tiles(const struct frame *frame, struct rect slice, int i, int first,
                                    int end, const struct probes *probes, struct mirror to)
{
    const struct plane_look look = frame->dressing->planes[probes->planes[first * TILE + i]];
    const int x = slice.x + first * TILE;
    const struct plane_row *row = &frame->plane_rows[slice.y + i];
    const struct lit_run run = {row,
                                look.texture->levels[row->level],
                                probes->dimmers + first * TILE + i,
                                mirror_at(to, first * TILE, 0, 0),
                                x,
                                (end - first) * TILE};
    if (look.open) {
        paint_sky(frame, x, slice.y + i, run.width, run.to.up);
        paint_lit_run(&run, false);
    } else {
        paint_lit_run(&run, true);
    }
}

// The slice is at most PROBED_TILES wide and one tile high.
static void paint_dressed_planes(const struct frame *frame, struct rect slice, struct mirror to,
                                 ptrdiff_t stride)
{
    struct probes probes;
    probe_floor(frame, slice, &probes);
    const int tiles = slice.width / TILE;
    for (int i = 0; i < slice.height; i++, to.up -= stride, to.down += stride) {
        // One more, past the last tile, ends the last run.
        uint32_t borders = (probes.borders[i] << 1 | 1) << (31 - tiles);
        for (int first = 0; first < tiles;) {
            const int tile = __builtin_clz(borders), x = slice.x + tile * TILE;
            if (tile > first) {
                paint_like_tiles(frame, slice, i, first, tile, &probes, to);
            }
            if (tile < tiles && frame->farthest_wall[x / TILE] >= frame->floor_pitch[slice.y + i]) {
                paint_border(frame, x, slice.y + i, mirror_at(to, tile * TILE, 0, 0),
                             probes.dimmers[tile * TILE + i]);
            }
            borders ^= UINT32_C(1) << 31 >> tile;
            first = tile + 1;
        }
    }
}

// The sector is at most one tile high.
static void paint_planes(const struct frame *frame, struct rect sector, struct mirror to,
                         ptrdiff_t stride)
{
    if (!frame->dressing) {
        paint_even_planes(frame, sector, to, stride);
        return;
    }
    for (int x = 0; x < sector.width; x += PROBED_TILES * TILE) {
        struct rect slice = {sector.x + x, sector.y, int_min(PROBED_TILES * TILE, sector.width - x),
                             sector.height};
        paint_dressed_planes(frame, slice, (struct mirror){to.up + x, to.down + x}, stride);
    }
}
