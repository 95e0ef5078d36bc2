#include "engine/games/raycaster/codec.h"

#include <string.h>

void codec_bytes(struct codec *codec, uint8_t *bytes, size_t size)
{
    struct wire_reader *in = &codec->in;
    struct wire_writer *out = &codec->out;
    if (codec->loading && in->at + size <= in->size) {
        memcpy(bytes, in->bytes + in->at, size);
    } else if (!codec->loading && size > 0 && out->size + size <= out->capacity) {
        memcpy(out->bytes + out->size, bytes, size);
    }
    in->at += size;
    out->size += size;
}

void codec_point(struct codec *codec, struct point *point)
{
    point->x = (fixed)codec_bits(codec, point->x, 4);
    point->y = (fixed)codec_bits(codec, point->y, 4);
}

void codec_player(struct codec *codec, struct player *player)
{
    codec_point(codec, &player->pose.at);
    player->pose.heading = codec_bits(codec, player->pose.heading, 4);
    player->buttons = (uint16_t)codec_bits(codec, player->buttons, 2);
    player->shows_map = codec_number(codec, player->shows_map, true);
}

void codec_doors(struct codec *codec, struct doors *doors)
{
    const struct grid *grid = &codec->game->level.grid;
    doors->count = codec_number(codec, doors->count, DOORS_ACTIVE_MAX);
    for (struct door *door = doors->active; door < doors->active + doors->count; door++) {
        door->x = codec_number(codec, door->x, grid->width - 1);
        door->y = codec_number(codec, door->y, grid->height - 1);
        door->slid = codec_number(codec, door->slid, DOOR_SLIDE_TICKS);
        door->hold = codec_number(codec, door->hold, DOOR_HOLD_TICKS);
        door->opened = codec_bits64(codec, door->opened);
        door->closed = codec_bits64(codec, door->closed);
        codec->valid &= cell_is_door(grid_cell(grid, door->x, door->y));
    }
}

void codec_trail(struct codec *codec, struct move *trail, int size)
{
    bool moved = false;
    for (int i = 0; i < size && !moved; i++) {
        moved = trail[i].x || trail[i].y;
    }
    moved = codec_number(codec, moved, true);
    for (int i = 0; moved && i < size; i++) {
        trail[i].x = (int16_t)codec_bits(codec, trail[i].x, 2);
        trail[i].y = (int16_t)codec_bits(codec, trail[i].y, 2);
    }
}
