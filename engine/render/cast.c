// Finds the wall in each column.
//
// Nothing fits between two rays that meet the same face of the same cell, because everything is at
// least a cell wide. So rays are cast only where a face ends, to see what follows it and whether
// anything is in its way. The columns between are worked out from the face alone.
#include <stdlib.h>

#include "engine/render/kernel.h"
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

static struct face_view view_face(const struct caster *caster, struct hit hit, int column)
{
    const struct camera *camera = &caster->camera;
    const struct scenery *scenery = caster->scenery;
    int x, y;
    ray_locate(caster, hit.cell, &x, &y);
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

// How many columns aim at the face, from the one that it was viewed for: 1 to `limit`.
static int count_columns(const struct face_view *face, int limit)
{
    fixed to_end = FIXED_ONE - face->aside;
    int64_t left = (int64_t)to_end * face->ray_ahead - (int64_t)face->ahead * face->ray_aside;
    int64_t each = (int64_t)face->ahead * face->step_aside - (int64_t)to_end * face->step_ahead;
    if (left < each || left <= 0) {
        return 1;
    }
    if (each <= 0 || left >> 12 >= each) {
        return limit;
    }
    // In 32 bits, which is within a hundredth of a pixel.
    int shift = int_max(45 - __builtin_clzll(each), 0);
    return int_min((int)((uint32_t)(left >> shift) / (uint32_t)(each >> shift)) + 1, limit);
}

static int light_of(const struct frame *frame, const struct face_view *face, struct meeting at)
{
    int light = light_between(face->left_light, face->right_light, int_clamp(at.u, 0, FIXED_ONE));
    return light_after(falloff_at(frame, at.pitch), light);
}

// Fills `count` columns from `x`. `end` is 2^bits columns on from `start`.
static inline void fill_stretch(struct frame *frame, const struct face_view *face, int x, int count,
                                struct meeting start, struct meeting end, int bits)
{
    struct stretch stretch;
    stretch.x = x;
    stretch.count = count;
    stretch.pitch = start.pitch;
    stretch.pitch_step = (end.pitch - start.pitch) >> bits;
    // Rounding may put the first and last columns just off the face.
    stretch.u = int_clamp(start.u, 0, FIXED_ONE - 1) << STRETCH_BITS;
    stretch.u_step = int_clamp(end.u - start.u, 0, FIXED_ONE << bits) << (STRETCH_BITS - bits);
    if (frame->dressing) {
        int light = light_of(frame, face, start);
        stretch.light = light << STRETCH_BITS;
        stretch.light_step = (light_of(frame, face, end) - light) * (1 << (STRETCH_BITS - bits));
    }

    // Down the column, the largest level that steps at most one texel a pixel, as the kernels need.
    // Along the face, the one that steps 2/3 to 4/3 of a texel.
    const struct wall_texture *texture = face->texture;
    int32_t farthest = int_max(start.pitch, start.pitch + (count - 1) * stretch.pitch_step);
    stretch.height_bits = int_clamp(30 - int_log2(farthest | 1), 1, texture->height_bits);
    stretch.width_bits =
        start.pitch == PITCH_FAR || end.pitch == PITCH_FAR
            ? 0
            : int_clamp(U_BITS + 1 - int_log2(3 * stretch.u_step | 1), 0, texture->width_bits);
    stretch.below = wall_texture_level(texture, stretch.width_bits, stretch.height_bits);
    stretch.above = stretch.below + wall_texture_half(texture);
    frame->kernel->fill_columns(frame, &stretch);
}

// A face, from the first column that shows it.
struct sighting {
    struct hit hit;
    struct face_view face;
    struct meeting start;
};

static void sight(struct sighting *sighting, const struct caster *caster, struct hit hit,
                  int column)
{
    sighting->hit = hit;
    sighting->face = view_face(caster, hit, column);
    sighting->start = meet(&sighting->face, caster->camera.bits);
}

static void fill_face(struct frame *frame, struct sighting *sighting, int from, int to)
{
    struct face_view *face = &sighting->face;
    struct meeting start = sighting->start;
    for (int x = from; x < to;) {
        int bits = start.pitch < PITCH_FAR / 2 ? stretch_bits(face) : 0;
        face->ray_ahead += face->step_ahead * (1 << bits);
        face->ray_aside += face->step_aside * (1 << bits);
        struct meeting end = meet(face, frame->camera.bits);
        fill_stretch(frame, face, x, int_min(1 << bits, to - x), start, end, bits);
        start = end;
        x += 1 << bits;
    }
}

static bool is_same_face(struct hit a, struct hit b)
{
    // A door's panel is the one thing that can be thinner than a cell.
    return a.cell == b.cell && a.across_x == b.across_x && a.doors == b.doors;
}

// Whether the second face follows the first in one wall, and no cell fits between their two rays.
// Those are a little more than a cell apart at the wall, but a cell's near side is nearer.
static bool is_clear_between(const struct sighting *first, const struct sighting *second)
{
    return first->hit.across_x == second->hit.across_x && first->hit.doors == second->hit.doors &&
           first->face.ahead == second->face.ahead &&
           first->face.aside - FIXED_ONE == second->face.aside && second->start.pitch < PITCH_FAR &&
           !cell_is_door(*first->hit.cell) && *first->hit.cell != CELL_PUSHED &&
           (int64_t)(second->start.u - first->start.u) * (first->face.ahead - FIXED_ONE) <
               (int64_t)FIXED_HALF * FIXED_ONE;
}

// Something hides the face at column `hidden`, where the ray gave `hit`. Returns the first such
// column.
static int find_hidden(const struct caster *caster, struct hit face, int seen, int hidden,
                       struct hit *hit)
{
    while (hidden - seen > 1) {
        int middle = (seen + hidden) / 2;
        struct hit found = ray_cast(caster, middle);
        if (is_same_face(face, found)) {
            seen = middle;
        } else {
            hidden = middle;
            *hit = found;
        }
    }
    return hidden;
}

// Returns the column after the last that shows `face`, and sets `next` to what that one shows.
static int find_end(const struct caster *caster, const struct sighting *face, int x, int width,
                    struct sighting *next)
{
    int end = x + count_columns(&face->face, width - x);
    if (end < width) {
        sight(next, caster, ray_cast(caster, end), end);
        if (is_clear_between(face, next)) {
            return end;
        }
    }
    if (end - 1 > x) {
        struct hit last = ray_cast(caster, end - 1);
        if (!is_same_face(face->hit, last)) {
            end = find_hidden(caster, face->hit, x, end - 1, &last);
            sight(next, caster, last, end);
        }
    }
    return end;
}

void cast_walls(struct frame *frame, const struct scenery *scenery)
{
    const struct caster caster = ray_caster(&frame->camera, scenery);
    struct sighting sightings[2], *face = &sightings[0], *next = &sightings[1];
    sight(face, &caster, ray_cast(&caster, 0), 0);
    for (int x = 0; x < frame->width;) {
        int end = find_end(&caster, face, x, frame->width, next);
        fill_face(frame, face, x, end);
        struct sighting *spent = face;
        face = next;
        next = spent;
        x = end;
    }
    frame->kernel->finish_columns(frame);
}
