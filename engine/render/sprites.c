// Finds the sprites in view, and puts them in order.
#include <stdlib.h>

#include "engine/render/light.h"

// Any nearer, and the eye is inside the sprite.
enum { NEAREST_SPRITE = FIXED_ONE / 10 };
enum { FEW_SPRITES = 40 };

static int32_t farthest_wall(const struct frame *frame, int from, int to)
{
    int32_t farthest = 0;
    for (int tile = from / TILE; tile * TILE < to; tile++) {
        farthest = int_max(farthest, frame->farthest_wall[tile]);
    }
    return farthest;
}

// `aside` is how far to the right of the line of sight the sprite's middle stands.
static bool project(const struct frame *frame, const struct sprite *sprite, fixed aside,
                    int32_t pitch, struct seen_sprite *seen)
{
    const struct sprite_texture *texture = sprite->texture;
    int64_t half_view = (int64_t)pitch * frame->width >> FIXED_BITS;
    int bits = int_min(__builtin_clz(pitch) - 1, texture->bits);
    const struct sprite_level *level = &texture->levels[bits];
    fixed edge = aside - FIXED_HALF + (level->left << (FIXED_BITS - bits));
    int64_t left = edge + half_view, right = left + (level->width << (FIXED_BITS - bits));
    if (level->width == 0 || right <= 0 || left > 2 * half_view) {
        return false;
    }
    // In 32 bits where it fits, which is a much shorter division. The range errs outwards.
    int shift = int_max(int_log2(pitch) - 18, 0);
    uint32_t pixel = (uint32_t)pitch >> shift;
    int from = left <= 0 ? 0 : (int)((uint32_t)(left << 15 >> shift) / pixel);
    int to =
        right >= 2 * half_view ? frame->width : (int)((uint32_t)(right << 15 >> shift) / pixel) + 1;
    to = int_min(to, frame->width);
    if (from >= to || pitch >= farthest_wall(frame, from, to)) {
        return false;
    }

    int drop = 32 - SPRITE_BITS - bits;
    int64_t first = (int64_t)-edge * FIXED_ONE + (int64_t)pitch * (2 * from + 1 - frame->width);
    uint32_t step = 2 * (uint32_t)pitch >> drop;
    *seen = (struct seen_sprite){.level = level,
                                 .pitch = pitch,
                                 .bits = (uint8_t)bits,
                                 .tinted = texture->tinted,
                                 .tint = sprite->tint,
                                 .from = from,
                                 .to = to,
                                 .start = (uint32_t)(first >> drop) - from * step,
                                 .step = step};
    return true;
}

static uint8_t light_of(const struct frame *frame, const struct grid *grid,
                        const struct sprite *sprite, int32_t pitch)
{
    int x = int_clamp(fixed_floor(sprite->at.x), -1, grid->width);
    int y = int_clamp(fixed_floor(sprite->at.y), -1, grid->height);
    const uint8_t *corners = frame->dressing->cells[y * grid->stride + x].corners;
    fixed east = sprite->at.x & (FIXED_ONE - 1), south = sprite->at.y & (FIXED_ONE - 1);
    int light = light_between(light_between(corners[0], corners[1], east),
                              light_between(corners[2], corners[3], east), south);
    return (uint8_t)int_max(light_after(falloff_at(frame, pitch), light), sprite->glow);
}

// Neither is qsort, which may allocate, and breaks ties differently from one C library to the next.
static void sort_few(struct seen_sprite *sprites, int count)
{
    for (int i = 1; i < count; i++) {
        struct seen_sprite moving = sprites[i];
        int at = i;
        for (; at > 0 && sprites[at - 1].pitch < moving.pitch; at--) {
            sprites[at] = sprites[at - 1];
        }
        sprites[at] = moving;
    }
}

// A radix sort, there and back twice. `spare` has room for as many.
static void sort_many(struct seen_sprite *sprites, struct seen_sprite *spare, int count)
{
    int places[4][256] = {0};
    for (int i = 0; i < count; i++) {
        for (int digit = 0; digit < 4; digit++) {
            places[digit][sprites[i].pitch >> 8 * digit & 0xff]++;
        }
    }
    for (int digit = 0; digit < 4; digit++) {
        for (int value = 255, next = 0; value >= 0; value--) {
            next += places[digit][value];
            places[digit][value] = next - places[digit][value];
        }
        const struct seen_sprite *from = digit % 2 ? spare : sprites;
        struct seen_sprite *to = digit % 2 ? sprites : spare;
        for (int i = 0; i < count; i++) {
            to[places[digit][from[i].pitch >> 8 * digit & 0xff]++] = from[i];
        }
    }
}

void sprites_project(struct frame *frame, const struct scenery *scenery)
{
    const struct camera *camera = &frame->camera;
    const struct sprite *sprites = scenery->sprites;
    const int count = scenery->sprite_count;
    frame->sprite_count = 0;
    if (count == 0) {
        return;
    }
    uint32_t pitch_per_cell = UINT32_MAX / camera->focal * 2;
    int32_t farthest = farthest_wall(frame, 0, frame->width);
    for (int i = 0; i < count; i++) {
        fixed x = sprites[i].at.x - camera->at.x, y = sprites[i].at.y - camera->at.y;
        fixed depth = unit_scale(x, camera->facing.x) + unit_scale(y, camera->facing.y);
        int64_t pitch = (int64_t)depth * pitch_per_cell >> FIXED_BITS;
        if (depth <= NEAREST_SPRITE || pitch >= farthest) {
            continue;
        }
        fixed aside = unit_scale(y, camera->facing.x) - unit_scale(x, camera->facing.y);
        struct seen_sprite *seen = &frame->sprites[frame->sprite_count];
        if (project(frame, &sprites[i], aside, (int32_t)pitch, seen)) {
            frame->sprite_count++;
            if (frame->dressing) {
                seen->light = light_of(frame, scenery->grid, &sprites[i], seen->pitch);
            }
            for (int run = seen->from / RUN; run * RUN < seen->to; run++) {
                frame->nearest[run] = int_min(frame->nearest[run], seen->pitch);
                frame->nearest_sprite[run] = int_min(frame->nearest_sprite[run], seen->pitch);
            }
        }
    }
    if (frame->sprite_count <= FEW_SPRITES) {
        sort_few(frame->sprites, frame->sprite_count);
    } else {
        sort_many(frame->sprites, frame->sprites + frame->sprite_count, frame->sprite_count);
    }
}
