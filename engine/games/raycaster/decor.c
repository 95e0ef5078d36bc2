#include "engine/games/raycaster/decor.h"

#include <stdlib.h>
#include <string.h>

enum { SKY_WIDTH = 512, SKY_HEIGHT = 128 };

// A bit for each few ticks in which the failing lamps are out: now and then, and never so often as
// three times a second.
#define FLICKER UINT64_C(0x0000f10000030021)
enum { FLICKER_TICKS = 5 };

static size_t grid_size(const struct grid *grid)
{
    return (size_t)grid->height * (size_t)grid->stride;
}

static bool has_two_states(const struct wall_def *wall)
{
    return wall->use == WALL_SWITCH || wall->use == WALL_EXIT;
}

static void load_wall(struct decor *decor, struct art_loader *loader, const struct wall_def *wall)
{
    struct film_shape shape = CELL_FILM(FILM_WALLS);
    shape.columns = has_two_states(wall) ? 2 : 0;
    const struct film *film = art_load(loader, wall->surface.image, shape);
    decor->wall_films[wall->id.index] = film;
    for (int on = 0; film && on < 2; on++) {
        decor->walls[decor_wall(wall, on)] = &film_once(film, on)->wall;
    }
}

static void load_walls(struct decor *decor, struct art_loader *loader)
{
    const struct grid *grid = &decor->level->grid;
    for (int y = -1; y <= grid->height; y++) {
        for (int x = -1; x <= grid->width; x++) {
            const struct wall_def *wall = design_wall(decor->level->design, grid, x, y);
            decor_set_wall(decor, x, y, decor_wall(wall, false));
            if (grid_cell(grid, x, y) != CELL_FLOOR && !decor->wall_films[wall->id.index]) {
                load_wall(decor, loader, wall);
            }
        }
    }
}

static void load_props_and_sky(struct decor *decor, struct art_loader *loader)
{
    const struct design *design = decor->level->design;
    for (int i = 0; i < design->thing_count; i++) {
        const struct definition *what = design->things[i].what;
        if (what->kind == CONTENT_PROP && !decor->prop_films[what->index]) {
            decor->prop_films[what->index] =
                art_load(loader, content_prop(design->content, what->index)->surface.image,
                         CELL_FILM(FILM_SPRITES));
        }
    }
    if (design->sky) {
        const struct film *sky =
            art_load(loader, design->sky->image,
                     (struct film_shape){FILM_BACKDROPS, SKY_WIDTH, SKY_HEIGHT, 1, 1});
        decor->dressing.sky = sky ? &sky->frames->image : NULL;
    }
}

static void dress(struct decor *decor, struct rect area)
{
    const struct grid *grid = &decor->level->grid;
    const struct design *design = decor->level->design;
    for (int low = 0; low < 2 && decor->cells[low]; low++) {
        for (int y = area.y; y < area.y + area.height; y++) {
            for (int x = area.x; x < area.x + area.width; x++) {
                int pair = decor_find_pair(decor, design_cell(design, grid, x, y));
                decor->cells[low][y * grid->stride + x].planes =
                    (uint16_t)(pair < decor->pair_count ? pair : 0);
            }
        }
        cell_looks_blend(decor->cells[low], grid, low ? design->low_lights : design->lights, area);
    }
}

static bool allocate(struct decor *decor)
{
    const struct grid *grid = &decor->level->grid;
    const struct design *design = decor->level->design;
    size_t walls = (size_t)design->content->counts[CONTENT_WALL];
    size_t props = (size_t)design->content->counts[CONTENT_PROP];
    decor->dressed_for = malloc(grid_size(grid));
    bool flickers = memcmp(design->lights, design->low_lights, grid_size(grid)) != 0;
    decor->cells[0] = cell_looks_new(grid);
    decor->cells[1] = flickers ? cell_looks_new(grid) : NULL;
    decor->wall_films = calloc(walls, sizeof(struct film *));
    decor->prop_films = calloc(props + 1, sizeof(struct film *));
    decor->walls = calloc(2 * walls, sizeof(struct wall_texture *));
    return decor->cells[0] && (decor->cells[1] || !flickers) && decor->dressed_for &&
           decor->wall_films && decor->prop_films && decor->walls;
}

struct decor *decor_new(const struct level *level, struct art_loader *loader)
{
    struct decor *decor = calloc(1, sizeof *decor);
    if (!decor) {
        art_needs(loader, false);
        return NULL;
    }
    decor->level = level;
    if (art_needs(loader, allocate(decor))) {
        decor_load_planes(decor, loader);
        load_walls(decor, loader);
        load_props_and_sky(decor, loader);
        dress(decor, (struct rect){0, 0, level->grid.width, level->grid.height});
        memcpy(decor->dressed_for, level->grid.cells, grid_size(&level->grid));
        decor->dressing.walls = decor->walls;
        decor->dressing.planes = decor->planes;
    }
    return decor;
}

void decor_free(struct decor *decor)
{
    if (!decor) {
        return;
    }
    for (int i = 0; i < decor->plane_frame_count; i++) {
        plane_texture_free(&decor->plane_frames[i]);
    }
    cell_looks_free(decor->cells[0], &decor->level->grid);
    cell_looks_free(decor->cells[1], &decor->level->grid);
    free(decor->dressed_for);
    free(decor->wall_films);
    free(decor->prop_films);
    free(decor->walls);
    free(decor);
}

static uint32_t steps_at(uint32_t tick, int frame_ticks)
{
    return tick / (uint32_t)int_max(frame_ticks, 1);
}

void decor_animate(struct decor *decor, uint32_t tick)
{
    const struct design *design = decor->level->design;
    for (int i = 0; i < design->content->counts[CONTENT_WALL]; i++) {
        const struct film *film = decor->wall_films[i];
        const struct wall_def *wall = content_wall(design->content, i);
        if (film && film->count > 1 && !has_two_states(wall)) {
            decor->walls[decor_wall(wall, false)] =
                &film_loop(film, steps_at(tick, wall->surface.frame_ticks))->wall;
        }
    }
    for (int i = 0; i < decor->pair_count; i++) {
        const struct plane_pair *pair = &decor->pairs[i];
        if (pair->count > 1) {
            uint32_t frame = steps_at(tick, pair->frame_ticks) % (uint32_t)pair->count;
            decor->planes[i].texture = &decor->plane_frames[pair->first + (int)frame];
        }
    }
    bool out = decor->cells[1] && FLICKER >> tick / FLICKER_TICKS % 64 & 1;
    decor->dressing.cells = decor->cells[out];
    decor->dressing.fade = design->fade;
    decor->dressing.flash = 0;
    decor->dressing.pushed_count = 0;
}

void decor_follow_grid(struct decor *decor)
{
    const struct grid *grid = &decor->level->grid;
    for (int y = 0; y < grid->height; y++) {
        const uint8_t *now = grid->cells + y * grid->stride;
        uint8_t *before = decor->dressed_for + y * grid->stride;
        if (memcmp(now, before, (size_t)grid->width) == 0) {
            continue;
        }
        for (int x = 0; x < grid->width; x++) {
            if (now[x] != before[x]) {
                before[x] = now[x];
                dress(decor, (struct rect){x - 1, y - 1, 3, 3});
            }
        }
    }
}

void decor_set_wall(struct decor *decor, int x, int y, int wall)
{
    for (int low = 0; low < 2 && decor->cells[low]; low++) {
        decor->cells[low][y * decor->level->grid.stride + x].wall = (uint16_t)wall;
    }
}

const struct sprite_texture *decor_prop(const struct decor *decor, const struct prop_def *prop,
                                        uint32_t tick)
{
    const struct film *film = decor->prop_films[prop->id.index];
    if (!film) {
        return NULL;
    }
    return &film_loop(film, film->count > 1 ? steps_at(tick, prop->surface.frame_ticks) : 0)
                ->sprite;
}

int decor_light_at(const struct decor *decor, struct point at)
{
    int cell = fixed_floor(at.y) * decor->level->grid.stride + fixed_floor(at.x);
    const uint8_t *corners = decor->dressing.cells[cell].corners;
    int east = at.x >> 8 & 0xff, south = at.y >> 8 & 0xff;
    int north_edge = corners[0] * (256 - east) + corners[1] * east;
    int south_edge = corners[2] * (256 - east) + corners[3] * east;
    return (north_edge * (256 - south) + south_edge * south) >> 16;
}
