// Finds the wall in each column.
//
// Nothing fits between two rays that meet the same face of the same cell, because everything is at
// least a cell wide. So rays are cast only to find where faces end, and the columns between them
// are worked out from the face alone.
#include <stdlib.h>

#include "engine/render/light.h"
#include "engine/render/ray.h"

// An eye that touches a wall is drawn as if it were this far from it.
enum { NEAREST_WALL = FIXED_ONE / 256 };

// A face, in its own axes: "ahead" is at right angles to it, and "aside" is to the right along it.
struct face_view {
    const struct wall_texture *texture;
    fixed ahead; // from the eye to the face
    fixed aside; // from the texture's left edge to the eye
    int32_t ray_ahead, ray_aside, step_ahead, step_aside;
    int left_light, right_light; // with a dressing
};

static void dress_face(struct face_view *view, const struct dressing *dressing,
                       const struct cell_look *look, int wall, enum face face)
{
    static const uint8_t corners[][2] = {
        [FACE_NORTH] = {2, 3}, [FACE_SOUTH] = {1, 0}, [FACE_WEST] = {3, 1}, [FACE_EAST] = {0, 2}};
    // Faces at right angles differ a little, or corners would not show in even light.
    int sixteenths = face >= FACE_WEST ? 14 : 16;
    view->texture = dressing->walls[wall];
    view->left_light = look->corners[corners[face][0]] * sixteenths >> 4;
    view->right_light = look->corners[corners[face][1]] * sixteenths >> 4;
}

static struct face_view view_face(const struct camera *camera, const struct scenery *scenery,
                                  struct hit hit, int column)
{
    int x, y;
    ray_locate(scenery->grid, hit.cell, &x, &y);
    bool door = cell_is_door(*hit.cell);
    const struct pushed_wall *pushed =
        *hit.cell == CELL_PUSHED ? ray_pushed_wall(scenery, x, y) : NULL;
    fixed from_x = camera->at.x - (pushed ? pushed->corner.x : fixed_from_int(x));
    fixed from_y = camera->at.y - (pushed ? pushed->corner.y : fixed_from_int(y));
    int32_t ray_x = camera->ray_x + column * camera->step_x;
    int32_t ray_y = camera->ray_y + column * camera->step_y;

    bool backward = (hit.across_x ? ray_x : ray_y) < 0;
    bool mirrored = backward == hit.across_x;
    enum face face = (hit.across_x ? FACE_EAST : FACE_SOUTH) - backward;
    fixed plane = door ? FIXED_HALF : backward * FIXED_ONE;
    fixed along = (hit.across_x ? from_y : from_x) - (door ? ray_door_gap(scenery, x, y) : 0);
    int ahead_sign = backward ? -1 : 1, aside_sign = mirrored ? -1 : 1;
    struct face_view view = {
        .ahead = int_max(abs((hit.across_x ? from_x : from_y) - plane), NEAREST_WALL),
        .aside = mirrored ? FIXED_ONE - along : along,
        .ray_ahead = ahead_sign * (hit.across_x ? ray_x : ray_y),
        .ray_aside = aside_sign * (hit.across_x ? ray_y : ray_x),
        .step_ahead = ahead_sign * (hit.across_x ? camera->step_x : camera->step_y),
        .step_aside = aside_sign * (hit.across_x ? camera->step_y : camera->step_x)};
    if (scenery->dressing) {
        const struct cell_look *look = scenery->dressing->cells + (hit.cell - scenery->grid->cells);
        dress_face(&view, scenery->dressing, look, pushed ? pushed->wall : look->wall, face);
    } else {
        view.texture = &scenery->faces[door ? FACE_DOOR : face];
    }
    return view;
}

// Where one column meets a face.
struct meeting {
    int32_t pitch;
    fixed u; // from the texture's left edge
};

static inline struct meeting meet(const struct face_view *face, int bits)
{
    if (face->ray_ahead >> (bits - 15) <= face->ahead) {
        return (struct meeting){PITCH_FAR, 0};
    }
    // ahead / ray_ahead to 15 bits, which is within a tenth of a pixel. A 64-bit division would be
    // exact, but costs an ARM1176 more than all the rest.
    int zeros = __builtin_clz(face->ray_ahead);
    uint32_t inverse = UINT32_MAX / (((uint32_t)face->ray_ahead << zeros >> 16) + 1);
    int32_t pitch = (int32_t)((uint64_t)face->ahead * (inverse << 8) >> (40 - bits - zeros));
    fixed aside = (fixed)((int64_t)pitch * face->ray_aside >> (bits + FIXED_BITS));
    return (struct meeting){pitch, face->aside + aside};
}

// Over a short stretch of columns, perspective is as good as linear. This gives the log of the
// longest one that stays within an eighth of a pixel, sideways and in the wall's height.
static int stretch_bits(const struct face_view *face)
{
    int flatness = int_log2(face->ray_ahead | 1) - int_log2(abs(face->step_ahead) | 1);
    int closeness = int_max(FIXED_BITS - 1 - int_log2(face->ahead), 0);
    return int_clamp((flatness - closeness - 2) >> 1, 0, STRETCH_BITS);
}

// Fills `count` columns from `x`. `end` is 2^bits columns on from `start`.
static inline void fill_stretch(struct frame *frame, const struct face_view *face, int x, int count,
                                struct meeting start, struct meeting end, int bits)
{
    enum { U_BITS = FIXED_BITS + STRETCH_BITS };
    int32_t pitch = start.pitch, pitch_step = (end.pitch - start.pitch) / (1 << bits);
    int32_t farthest = int_max(pitch, pitch + (count - 1) * pitch_step);
    // Rounding may put the first and last columns just off the face.
    int32_t u = int_clamp(start.u, 0, FIXED_ONE - 1) << STRETCH_BITS;
    int32_t u_step = int_clamp(end.u - start.u, 0, FIXED_ONE << bits) << (STRETCH_BITS - bits);

    // Down the column, the largest level that steps at most one texel a pixel, as the kernels need.
    // Along the face, the one that steps 2/3 to 4/3 of a texel.
    const struct wall_texture *texture = face->texture;
    int height_bits = int_clamp(30 - int_log2(farthest | 1), 1, texture->height_bits);
    int width_bits = int_clamp(U_BITS + 1 - int_log2(3 * u_step | 1), 0, texture->width_bits);
    width_bits = start.pitch == PITCH_FAR || end.pitch == PITCH_FAR ? 0 : width_bits;
    const uint32_t *level = wall_texture_level(texture, width_bits, height_bits);
    const int half = wall_texture_half(texture);

    for (int last = x + count; x < last; x++, pitch += pitch_step, u += u_step) {
        int column = int_min(u, (1 << U_BITS) - 1) >> (U_BITS - width_bits);
        const uint32_t *below = level + (column << (height_bits - 1));
        frame->wall_pitch[x] = pitch;
        frame->wall_step[x] = (uint32_t)pitch >> (32 - STEP_BITS - height_bits);
        frame->wall_columns[x] = (struct wall_column){below + half, below};
    }
}

static int light_of(const struct frame *frame, const struct face_view *face, struct meeting at)
{
    return light_after(
        falloff_at(frame, at.pitch),
        light_between(face->left_light, face->right_light, int_clamp(at.u, 0, FIXED_ONE)));
}

static void light_stretch(struct frame *frame, int x, int count, int from, int to, int bits)
{
    for (int last = x + count, light = from << bits; x < last; x++, light += to - from) {
        frame->wall_light[x] = light >> bits;
    }
}

static void fill_columns(struct frame *frame, const struct scenery *scenery, struct hit hit,
                         int from, int to)
{
    struct face_view face = view_face(&frame->camera, scenery, hit, from);
    struct meeting start = meet(&face, frame->camera.bits);
    for (int x = from; x < to;) {
        int bits = start.pitch < PITCH_FAR / 2 ? stretch_bits(&face) : 0;
        face.ray_ahead += face.step_ahead * (1 << bits);
        face.ray_aside += face.step_aside * (1 << bits);
        struct meeting end = meet(&face, frame->camera.bits);
        fill_stretch(frame, &face, x, int_min(1 << bits, to - x), start, end, bits);
        if (frame->dressing) {
            light_stretch(frame, x, int_min(1 << bits, to - x), light_of(frame, &face, start),
                          light_of(frame, &face, end), bits);
        }
        start = end;
        x += 1 << bits;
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
        frame->wall_columns[x] = frame->wall_columns[x - 1];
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
