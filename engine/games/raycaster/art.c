#include "engine/games/raycaster/art.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void free_frame(union film_frame *frame, enum film_use use)
{
    if (use == FILM_WALLS) {
        wall_texture_free(&frame->wall);
    } else if (use == FILM_SPRITES || use == FILM_TINTED_SPRITES) {
        sprite_texture_free(&frame->sprite);
    } else {
        image_free(&frame->cutout.image);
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
    free(film->name);
    free(film);
}

static struct rect opaque_bounds(const struct image *image)
{
    int left = image->width, top = image->height, right = 0, bottom = 0;
    const uint32_t *pixel = image->pixels;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            if (*pixel++ >> 24) {
                left = int_min(left, x);
                right = int_max(right, x + 1);
                top = int_min(top, y);
                bottom = y + 1;
            }
        }
    }
    return (struct rect){left, top, right - left, bottom - top};
}

static bool make_frame(union film_frame *frame, enum film_use use, const struct image *image)
{
    if (use == FILM_WALLS) {
        return wall_texture_make(&frame->wall, image);
    }
    if (use == FILM_SPRITES || use == FILM_TINTED_SPRITES) {
        return sprite_texture_make(&frame->sprite, image, use == FILM_TINTED_SPRITES);
    }
    if (use == FILM_CUTOUTS) {
        frame->cutout.bounds = opaque_bounds(image);
    }
    return image_copy(&frame->cutout.image, image);
}

static bool cut_frames(struct film *film, const struct image *whole)
{
    int columns = whole->width / film->shape.width;
    struct image frame = {0};
    bool made = image_create(&frame, film->shape.width, film->shape.height);
    for (int i = 0; made && i < film->count; i++) {
        const uint32_t *corner =
            whole->pixels + i / columns * frame.height * whole->width + i % columns * frame.width;
        for (int y = 0; y < frame.height; y++) {
            memcpy(frame.pixels + y * frame.width, corner + y * whole->width,
                   (size_t)frame.width * sizeof *corner);
        }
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
    struct film *film = calloc(1, sizeof *film + (size_t)count * sizeof *film->frames);
    if (!film || !(film->name = strdup(name))) {
        free(film);
        return NULL;
    }
    film->users = 1;
    film->shape = shape;
    film->count = count;
    return film;
}

// `why` is left as it is if memory runs out.
static struct film *read_film(const struct game_setup *setup, const char *name,
                              struct film_shape shape, char *why)
{
    struct image whole = {0};
    if (setup->files->measure_image(name, &whole, why) != IMAGE_OK ||
        !has_shape(&whole, shape, why)) {
        return NULL;
    }
    struct film *film = new_film(name, shape, whole.width / shape.width * shape.rows);
    if (!film || setup->unseen) {
        return film;
    }
    bool loaded = image_create(&whole, whole.width, whole.height) &&
                  setup->files->read_image(name, &whole, why) == IMAGE_OK &&
                  cut_frames(film, &whole);
    image_free(&whole);
    if (!loaded) {
        release(film);
    }
    return loaded ? film : NULL;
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

static void refuse(struct art_loader *loader, struct finding *finding)
{
    const struct level_source *level = loader->setup->level;
    finding->refusal = true;
    if (!loader->failed) {
        level->report(level->context, finding);
    }
    loader->failed = true;
}

void art_run_out_of_memory(struct art_loader *loader)
{
    refuse(loader,
           &(struct finding){.cause = "too-large", .text = "not enough memory for this map"});
}

static bool make_room(struct art_loader *loader)
{
    struct art *art = loader->art;
    struct film **films = realloc(art->films, ((size_t)art->count + 1) * sizeof(struct film *));
    if (films) {
        art->films = films;
    } else {
        art_run_out_of_memory(loader);
    }
    return films;
}

const struct film *art_load(struct art_loader *loader, const char *name, struct film_shape shape)
{
    if (loader->failed) {
        return NULL;
    }
    struct film *film = find(loader->art, name, shape);
    if (film || !make_room(loader)) {
        return film;
    }
    char why[FINDING_TEXT_SIZE] = "not enough memory";
    film = find(loader->outgoing, name, shape);
    if (film) {
        film->users++;
    } else if (!(film = read_film(loader->setup, name, shape, why))) {
        struct finding finding = {.cause = "bad-texture"};
        snprintf(finding.text, sizeof finding.text, "cannot load %.70s: %.110s", name, why);
        refuse(loader, &finding);
        return NULL;
    }
    loader->art->films[loader->art->count++] = film;
    return film;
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
