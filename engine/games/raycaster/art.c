#include "engine/games/raycaster/art.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FRAME_SIDE = 128 };

// A file of square frames, in rows.
struct film {
    const char *name;
    int first, count, columns;
    bool tinted, in_hand;
};

static const struct film films[] = {
    {"art/deathmatch/fighter.png", SPRITE_STANDING, SPRITE_WRECK, FIGHTER_VIEWS, true, false},
    {"art/deathmatch/wreck.png", SPRITE_WRECK, WRECK_FRAMES, WRECK_FRAMES, true, false},
    {"art/deathmatch/shots.png", SPRITE_SPARKS, SPARK_FRAMES + 2, SPARK_FRAMES + 2, true, false},
    {"art/deathmatch/pickups.png", SPRITE_PICKUPS, SPRITE_COUNT - SPRITE_PICKUPS, PICKUP_FRAMES,
     false, false},
    {"art/deathmatch/hand.png", 0, HAND_COUNT, HAND_COUNT, false, true},
};

static bool cut_frame(struct art *art, const struct film *film, const struct image *whole,
                      int index)
{
    struct image frame;
    if (!image_create(&frame, FRAME_SIDE, FRAME_SIDE)) {
        return false;
    }
    const uint32_t *corner =
        whole->pixels + (index / film->columns * whole->width + index % film->columns) * FRAME_SIDE;
    for (int y = 0; y < FRAME_SIDE; y++) {
        memcpy(frame.pixels + y * FRAME_SIDE, corner + y * whole->width,
               FRAME_SIDE * sizeof *corner);
    }
    if (film->in_hand) {
        art->hand[index] = frame;
        return true;
    }
    bool made = sprite_texture_make(&art->sprites[film->first + index], &frame, film->tinted);
    image_free(&frame);
    return made;
}

// `why` is left as it is if memory runs out.
static bool load_film(struct art *art, const struct film *film, const struct game_files *files,
                      char *why)
{
    int width = film->columns * FRAME_SIDE, height = film->count / film->columns * FRAME_SIDE;
    struct image whole = {0};
    if (files->measure_image(film->name, &whole, why) != IMAGE_OK) {
        return false;
    }
    if (whole.width != width || whole.height != height) {
        snprintf(why, FINDING_TEXT_SIZE, "it must be %dx%d", width, height);
        return false;
    }
    bool loaded = image_create(&whole, width, height) &&
                  files->read_image(film->name, &whole, why) == IMAGE_OK;
    for (int i = 0; loaded && i < film->count; i++) {
        loaded = cut_frame(art, film, &whole, i);
    }
    image_free(&whole);
    return loaded;
}

static void free_art(struct art *art)
{
    for (int i = 0; art && i < SPRITE_COUNT; i++) {
        sprite_texture_free(&art->sprites[i]);
    }
    for (int i = 0; art && i < HAND_COUNT; i++) {
        image_free(&art->hand[i]);
    }
    free(art);
}

struct art *art_load(const struct game_files *files, const struct level_source *level)
{
    struct art *art = calloc(1, sizeof *art);
    for (int i = 0; i < COUNT_OF(films); i++) {
        char why[FINDING_TEXT_SIZE] = "not enough memory";
        if (!art || !load_film(art, &films[i], files, why)) {
            struct finding finding = {.refusal = true, .cause = "bad-texture"};
            snprintf(finding.text, sizeof finding.text, "cannot load the game's own %s: %.120s",
                     films[i].name, why);
            level->report(level->context, &finding);
            free_art(art);
            return NULL;
        }
    }
    return art_share(art);
}

struct art *art_share(struct art *art)
{
    if (art) {
        art->users++;
    }
    return art;
}

void art_release(struct art *art)
{
    if (art && --art->users == 0) {
        free_art(art);
    }
}
