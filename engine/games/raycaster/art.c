#include "engine/games/raycaster/art.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define STAND_IN_LIGHT UINT32_C(0xffff40c0)
#define STAND_IN_DARK UINT32_C(0xff301828)

static bool is_sprite(enum film_use use)
{
    return use == FILM_SPRITES || use == FILM_TINTED_SPRITES || use == FILM_SMALL_TINTED_SPRITES;
}

static void free_frame(union film_frame *frame, enum film_use use)
{
    if (use == FILM_WALLS) {
        wall_texture_free(&frame->wall);
    } else if (is_sprite(use)) {
        sprite_texture_free(&frame->sprite);
    } else {
        image_free(use == FILM_CUTOUTS ? &frame->cutout.image : &frame->image);
    }
}

static void release(struct film *film)
{
    if (--film->users > 0) {
        return;
    }
    for (int i = 0; i < film->count; i++) {
        free_frame(&film->frames[i], film->shape.use);
    }
    free(film);
}

static struct rect opaque_bounds(const struct image *image)
{
    int left = image->width, top = image->height, right = 0, bottom = 0;
    for (int y = 0; y < image->height; y++) {
        const uint32_t *row = image->pixels + y * image->width;
        int first = 0, end = image->width;
        while (first < end && row[first] >> 24 == 0) {
            first++;
        }
        if (first == end) {
            continue;
        }
        while (end > right && row[end - 1] >> 24 == 0) {
            end--;
        }
        left = int_min(left, first);
        right = end;
        top = int_min(top, y);
        bottom = y + 1;
    }
    return (struct rect){left, top, right - left, bottom - top};
}

// Fills `part` from the pixels of `whole` that begin at (x, y).
static void copy_part(const struct image *part, const struct image *whole, int x, int y)
{
    for (int row = 0; row < part->height; row++) {
        memcpy(part->pixels + row * part->width, whole->pixels + (y + row) * whole->width + x,
               (size_t)part->width * sizeof *part->pixels);
    }
}

static bool make_cutout(struct cutout *cutout, const struct image *image)
{
    struct rect kept = opaque_bounds(image);
    if (rect_is_empty(kept)) {
        return true;
    }
    *cutout = (struct cutout){
        .left = kept.x, .top = kept.y, .below = image->height - kept.y - kept.height};
    if (!image_create(&cutout->image, kept.width, kept.height)) {
        return false;
    }
    copy_part(&cutout->image, image, kept.x, kept.y);
    return true;
}

// Every other pixel, which keeps the edges as crisp as other sprites', and what glows glowing.
static bool make_small_sprite(struct sprite_texture *sprite, const struct image *image)
{
    struct image small;
    if (!image_create(&small, image->width / 2, image->height / 2)) {
        return false;
    }
    for (int y = 0; y < small.height; y++) {
        for (int x = 0; x < small.width; x++) {
            small.pixels[y * small.width + x] = image->pixels[2 * (y * image->width + x)];
        }
    }
    bool made = sprite_texture_make(sprite, &small, true);
    image_free(&small);
    return made;
}

static bool make_frame(union film_frame *frame, enum film_use use, const struct image *image)
{
    if (use == FILM_WALLS) {
        return wall_texture_make(&frame->wall, image);
    }
    if (use == FILM_SMALL_TINTED_SPRITES) {
        return make_small_sprite(&frame->sprite, image);
    }
    if (is_sprite(use)) {
        return sprite_texture_make(&frame->sprite, image, use == FILM_TINTED_SPRITES);
    }
    return use == FILM_CUTOUTS ? make_cutout(&frame->cutout, image)
                               : image_copy(&frame->image, image);
}

static bool cut_frames(struct film *film, const struct image *whole)
{
    if (film->count == 1) {
        return make_frame(film->frames, film->shape.use, whole);
    }
    int columns = whole->width / film->shape.width;
    struct image frame = {0};
    bool made = image_create(&frame, film->shape.width, film->shape.height);
    for (int i = 0; made && i < film->count; i++) {
        copy_part(&frame, whole, i % columns * frame.width, i / columns * frame.height);
        made = make_frame(&film->frames[i], film->shape.use, &frame);
    }
    image_free(&frame);
    return made;
}

static bool has_shape(const struct image *whole, struct film_shape shape, char *why)
{
    int height = shape.rows * shape.height, columns = whole->width / shape.width;
    if (whole->height == height && whole->width == columns * shape.width &&
        (shape.columns ? columns == shape.columns : columns <= FILM_COLUMNS_MAX)) {
        return true;
    }
    if (shape.columns) {
        snprintf(why, FINDING_TEXT_SIZE, "it must be %dx%d, and is %dx%d",
                 shape.columns * shape.width, height, whole->width, whole->height);
    } else {
        snprintf(why, FINDING_TEXT_SIZE,
                 "it must be 1 to %d frames of %dx%d in a row, and is %dx%d", FILM_COLUMNS_MAX,
                 shape.width, height, whole->width, whole->height);
    }
    return false;
}

static struct film *new_film(const char *name, struct film_shape shape, int count)
{
    size_t name_size = strlen(name) + 1;
    struct film *film = calloc(1, sizeof *film + (size_t)count * sizeof *film->frames + name_size);
    if (!film) {
        return NULL;
    }
    film->name = memcpy(film->frames + count, name, name_size);
    film->users = 1;
    film->shape = shape;
    film->count = count;
    return film;
}

// A sprite's or a cutout's is only the middle of each frame, so as not to hide the view.
static void paint_stand_in(const struct image *whole, struct film_shape shape, bool clear)
{
    bool covers =
        shape.use == FILM_WALLS || shape.use == FILM_PLANES || shape.use == FILM_BACKDROPS;
    int margin = covers ? 0 : shape.width / 4;
    for (int y = 0; y < whole->height; y++) {
        for (int x = 0; x < whole->width; x++) {
            int across = x % shape.width;
            bool inside =
                across >= margin && across < shape.width - margin && y % shape.height >= margin;
            whole->pixels[y * whole->width + x] =
                inside && !clear ? ((x ^ y) & 8 ? STAND_IN_LIGHT : STAND_IN_DARK) : 0;
        }
    }
}

static void refuse(struct art_loader *loader, struct finding *finding)
{
    const struct level_source *level = loader->setup->level;
    finding->refusal = true;
    if (!loader->failed) {
        level->report(level->context, finding);
    }
    loader->failed = true;
}

static void complain(struct art_loader *loader, const char *name, const char *why)
{
    if (loader->setup->level->strict) {
        struct finding finding = {.cause = "bad-texture"};
        snprintf(finding.text, sizeof finding.text, "cannot use %.70s: %.110s", name, why);
        refuse(loader, &finding);
    } else {
        loader->setup->files->complain(name, why);
    }
}

// A large one is not kept for small pictures, or it would add to the peak of memory.
static bool fit_sheet(struct art_loader *loader, size_t room)
{
    enum { SMALL = 1 << 16 };
    if (room > loader->sheet_room || (room <= SMALL && loader->sheet_room > SMALL)) {
        free(loader->sheet);
        loader->sheet = malloc(room * sizeof *loader->sheet);
        loader->sheet_room = loader->sheet ? room : 0;
    }
    return room <= loader->sheet_room;
}

// NULL if memory runs out.
static struct film *read_film(struct art_loader *loader, const char *name, struct film_shape shape)
{
    const struct game_setup *setup = loader->setup;
    int frames_max = (shape.columns ? shape.columns : FILM_COLUMNS_MAX) * shape.rows;
    size_t room = setup->unseen ? 0 : (size_t)frames_max * shape.width * shape.height;
    if (room > 0 && !fit_sheet(loader, room)) {
        return NULL;
    }
    char why[FINDING_TEXT_SIZE];
    struct image whole = {.pixels = loader->sheet};
    bool good = *name && setup->files->read_image(name, &whole, room, why) == IMAGE_OK &&
                has_shape(&whole, shape, why);
    if (!good && !setup->unseen) {
        whole.width = int_max(shape.columns, 1) * shape.width;
        whole.height = shape.rows * shape.height;
        paint_stand_in(&whole, shape, !*name);
    }
    int columns = good ? whole.width / shape.width : int_max(shape.columns, 1);
    struct film *film = new_film(name, shape, columns * shape.rows);
    bool made = film && (setup->unseen || cut_frames(film, &whole));
    if (!good && *name) {
        complain(loader, name, why);
    }
    if (film && !made) {
        release(film);
    }
    return made ? film : NULL;
}

static struct film *find(const struct art *art, const char *name, struct film_shape shape)
{
    for (int i = 0; art && i < art->count; i++) {
        struct film *film = art->films[i];
        if (memcmp(&film->shape, &shape, sizeof shape) == 0 && strcmp(film->name, name) == 0) {
            return film;
        }
    }
    return NULL;
}

void art_refuse(struct art_loader *loader, const char *why)
{
    struct finding finding = {.cause = "too-large"};
    snprintf(finding.text, sizeof finding.text, "%s", why);
    refuse(loader, &finding);
}

bool art_needs(struct art_loader *loader, bool allocated)
{
    if (!allocated) {
        art_refuse(loader, "not enough memory for this map");
    }
    return allocated;
}

static bool make_room(struct art *art)
{
    struct film **films = realloc(art->films, ((size_t)art->count + 1) * sizeof(struct film *));
    art->films = films ? films : art->films;
    return films;
}

const struct film *art_load(struct art_loader *loader, const char *name, struct film_shape shape)
{
    if (loader->failed) {
        return NULL;
    }
    name = name ? name : "";
    struct film *film = find(loader->art, name, shape);
    if (film || !art_needs(loader, make_room(loader->art))) {
        return film;
    }
    film = find(loader->outgoing, name, shape);
    if (film) {
        film->users++;
    } else {
        film = read_film(loader, name, shape);
    }
    if (art_needs(loader, film)) {
        loader->art->films[loader->art->count++] = film;
    }
    return loader->failed ? NULL : film;
}

bool art_finish(struct art_loader *loader)
{
    free(loader->sheet);
    loader->sheet = NULL;
    loader->sheet_room = 0;
    return !loader->failed;
}

void art_forget(struct art *art, enum film_use use)
{
    int kept = 0;
    for (int i = 0; i < art->count; i++) {
        if (art->films[i]->shape.use == use) {
            release(art->films[i]);
        } else {
            art->films[kept++] = art->films[i];
        }
    }
    art->count = kept;
}

void art_free(struct art *art)
{
    for (int i = 0; i < art->count; i++) {
        release(art->films[i]);
    }
    free(art->films);
    *art = (struct art){0};
}
