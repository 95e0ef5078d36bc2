// The renderer takes a floor and the ceiling over it as one texture.
#include "engine/games/raycaster/decor.h"

int decor_find_pair(const struct decor *decor, const struct design_cell *cell)
{
    int i = 0;
    while (i < decor->pair_count &&
           (decor->pairs[i].floor != cell->floor || decor->pairs[i].ceiling != cell->ceiling)) {
        i++;
    }
    return i;
}

static void add_pair(struct decor *decor, struct art_loader *loader, const struct design_cell *cell)
{
    const struct content *content = decor->level->design->content;
    bool open = cell->ceiling == DESIGN_SKY;
    const struct surface *below = &content_plane(content, cell->floor)->surface;
    const struct surface *above = open ? below : &content_plane(content, cell->ceiling)->surface;
    const struct film *floor = art_load(loader, below->image, CELL_FILM(FILM_PLANES));
    const struct film *ceiling = art_load(loader, above->image, CELL_FILM(FILM_PLANES));
    if (loader->failed) {
        return;
    }
    struct plane_pair pair = {cell->floor, cell->ceiling, decor->plane_frame_count,
                              int_max(floor->count, ceiling->count),
                              (floor->count >= ceiling->count ? below : above)->frame_ticks};
    if (pair.first + pair.count > DECOR_PLANES_MAX) {
        art_refuse(loader, "too many different pairs of floor and ceiling, counting each frame");
        return;
    }
    decor->planes[decor->pair_count] = (struct plane_look){&decor->plane_frames[pair.first], open};
    decor->pairs[decor->pair_count++] = pair;
    decor->plane_frame_count += pair.count;
    for (int i = 0; i < pair.count && !loader->setup->unseen; i++) {
        art_needs(loader,
                  plane_texture_make(&decor->plane_frames[pair.first + i],
                                     &film_loop(ceiling, i)->image, &film_loop(floor, i)->image));
    }
}

void decor_load_planes(struct decor *decor, struct art_loader *loader)
{
    const struct grid *grid = &decor->level->grid;
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width && !loader->failed; x++) {
            const struct design_cell *cell = design_cell(decor->level->design, grid, x, y);
            enum cell kind = grid_cell(grid, x, y);
            bool may_open = cell->fixture || (kind != CELL_WALL && kind != CELL_VOID);
            if (may_open && decor_find_pair(decor, cell) == decor->pair_count) {
                add_pair(decor, loader, cell);
            }
        }
    }
    art_forget(loader->art, FILM_PLANES);
}
