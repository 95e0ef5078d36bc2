// Finds the wall in each column.
//
// Nothing fits between two rays that meet the same face of the same cell, because everything is at
// least a cell wide. So rays are cast only to find where faces end, and the columns between them
// are worked out from the face alone.
#include <stdlib.h>

#include "engine/render/ray.h"

// An eye that touches a wall is drawn as if it were this far from it.
enum { NEAREST_WALL = FIXED_ONE / 256 };

// A face, in its own axes: "ahead" is at right angles to it, and "aside" is to the right along it.
struct face_view {
    const struct wall_texture *texture;
    uint32_t ahead; // from the eye to the face
    fixed aside;    // from the texture's left edge to the eye
    int32_t ray_ahead, ray_aside, step_ahead, step_aside;
};

static struct face_view view_face(const struct camera *camera, const struct scenery *scenery,
                                  struct hit hit, int column)
{
    int x, y;
    ray_locate(scenery->grid, hit.cell, &x, &y);
    bool door = cell_is_door(*hit.cell);
    fixed from_x = camera->at.x - fixed_from_int(x), from_y = camera->at.y - fixed_from_int(y);
    int32_t ray_x = camera->ray_x + column * camera->step_x;
    int32_t ray_y = camera->ray_y + column * camera->step_y;

    bool backward = (hit.across_x ? ray_x : ray_y) < 0;
    bool mirrored = backward == hit.across_x;
    enum face face = (hit.across_x ? FACE_EAST : FACE_SOUTH) - backward;
    fixed plane = door ? FIXED_HALF : backward * FIXED_ONE;
    fixed along = (hit.across_x ? from_y : from_x) - (door ? ray_door_gap(scenery, x, y) : 0);
    int ahead_sign = backward ? -1 : 1, aside_sign = mirrored ? -1 : 1;
    return (struct face_view){
        .texture = &scenery->faces[door ? FACE_DOOR : face],
        .ahead = int_max(abs((hit.across_x ? from_x : from_y) - plane), NEAREST_WALL),
        .aside = mirrored ? FIXED_ONE - along : along,
        .ray_ahead = ahead_sign * (hit.across_x ? ray_x : ray_y),
        .ray_aside = aside_sign * (hit.across_x ? ray_y : ray_x),
        .step_ahead = ahead_sign * (hit.across_x ? camera->step_x : camera->step_y),
        .step_aside = aside_sign * (hit.across_x ? camera->step_y : camera->step_x)};
}

// ahead / ray, to 15 bits: an error of less than a tenth of a pixel. A 64-bit division would be
// exact, but costs an ARM1176 more than all the rest of the column.
static int32_t find_pitch(uint32_t ahead, uint32_t ray, int bits)
{
    if (ray >> (bits - 15) <= ahead) {
        return PITCH_FAR;
    }
    int zeros = __builtin_clz(ray);
    uint32_t inverse = UINT32_MAX / ((ray << zeros >> 16) + 1);
    return (int32_t)(((uint64_t)ahead * (inverse << 8)) >> (40 - bits - zeros));
}

static void fill_columns(struct frame *frame, const struct scenery *scenery, struct hit hit,
                         int from, int to)
{
    const int bits = frame->camera.bits;
    struct face_view face = view_face(&frame->camera, scenery, hit, from);
    const struct wall_texture texture = *face.texture;
    // Along the face, a pixel spans cells in proportion to pitch * pitch * slant.
    uint32_t slant = ((uint32_t)frame->camera.focal * 3 << FIXED_BITS) / face.ahead;

    for (int x = from; x < to; x++) {
        int32_t pitch = find_pitch(face.ahead, face.ray_ahead, bits);
        fixed u = face.aside + (fixed)((int64_t)pitch * face.ray_aside >> (bits + FIXED_BITS));

        // Down the column: the largest level that steps at most one texel a pixel, as kernels need.
        int height_bits = int_clamp(__builtin_clz(pitch | 1) - 1, 1, texture.height_bits);
        // Along the face: the level that steps 2/3 to 4/3 of a texel a pixel.
        uint64_t spread = ((uint64_t)pitch * (uint32_t)pitch >> 32) * slant;
        int width_bits = int_clamp(__builtin_clzll(spread | 1) - 30, 0, texture.width_bits);

        frame->wall_pitch[x] = pitch;
        frame->wall_step[x] = (uint32_t)pitch >> (32 - STEP_BITS - height_bits);
        frame->wall_middle[x] =
            wall_texture_column(&texture, int_clamp(u, 0, FIXED_ONE - 1), width_bits, height_bits);
        face.ray_ahead += face.step_ahead;
        face.ray_aside += face.step_aside;
    }
}

static bool is_same_face(struct hit a, struct hit b)
{
    // A door's panel is the one thing that can be thinner than a cell.
    return a.cell == b.cell && a.across_x == b.across_x && !a.by_door && !b.by_door;
}

static void cast_faces(struct frame *frame, const struct scenery *scenery)
{
    struct sample {
        int column;
        struct hit hit;
    } pending[16]; // to the right of `known`, nearest on top; each halves the gap

    const struct camera *camera = &frame->camera;
    struct sample known = {0, ray_cast(camera, scenery, 0)};
    int face_start = 0, count = 0;
    pending[count++] =
        (struct sample){frame->width - 1, ray_cast(camera, scenery, frame->width - 1)};
    while (count > 0) {
        struct sample next = pending[count - 1];
        if (!is_same_face(known.hit, next.hit)) {
            if (next.column - known.column > 1) {
                int middle = (known.column + next.column) / 2;
                pending[count++] = (struct sample){middle, ray_cast(camera, scenery, middle)};
                continue;
            }
            fill_columns(frame, scenery, known.hit, face_start, next.column);
            face_start = next.column;
        }
        known = next;
        count--;
    }
    fill_columns(frame, scenery, known.hit, face_start, frame->width);
}

static void summarise(struct frame *frame)
{
    int end = int_divide_up(frame->width, RUN) * RUN;
    for (int x = frame->width; x < end; x++) {
        frame->wall_pitch[x] = frame->wall_pitch[x - 1];
        frame->wall_step[x] = frame->wall_step[x - 1];
        frame->wall_middle[x] = frame->wall_middle[x - 1];
    }
    for (int tile = 0; tile < end / TILE; tile++) {
        const int32_t *pitches = frame->wall_pitch + tile * TILE;
        int32_t nearest = INT32_MAX, farthest = 0;
        for (int i = 0; i < TILE; i++) {
            nearest = int_min(nearest, pitches[i]);
            farthest = int_max(farthest, pitches[i]);
        }
        frame->nearest_wall[tile] = nearest;
        frame->farthest_wall[tile] = farthest;
    }
    _Static_assert(RUN == 2 * TILE, "a run is two tiles");
    for (int run = 0; run < end / RUN; run++) {
        frame->nearest[run] =
            int_min(frame->nearest_wall[2 * run], frame->nearest_wall[2 * run + 1]);
    }
}

void cast_walls(struct frame *frame, const struct scenery *scenery)
{
    cast_faces(frame, scenery);
    summarise(frame);
}
