#include "engine/games/raycaster/ear.h"

#include <stdlib.h>
#include <string.h>

#include "engine/maths/integer.h"
#include "engine/world/walk.h"

// In sixteenths of a cell.
enum {
    SIXTEENTH_BITS = FIXED_BITS - 4,
    NEAR = 24,         // up to here a sound is at its loudest, and not yet all to one side
    HALF_AS_LOUD = 96, // so much further off
    EARSHOT = 16 * 24
};

enum { FAR_EAR_LOSS = 200 }; // out of 256, for a sound that is square to one side

static int loudness(const struct sound_request *request)
{
    return request->kind == SOUND_MUSIC ? 2 * SOUND_FULL + 1 : request->left + request->right;
}

// A file that is asked for twice plays once, as loud as either on each side: two copies in step
// would only clip.
static void add(struct ear *ear, struct sound_request wanted)
{
    if (!wanted.file || !*wanted.file || loudness(&wanted) == 0) {
        return;
    }
    struct sound_request *quietest = ear->requests;
    for (struct sound_request *old = ear->requests; old < ear->requests + ear->count; old++) {
        if (old->kind == wanted.kind && strcmp(old->file, wanted.file) == 0) {
            old->left = (uint8_t)int_max(old->left, wanted.left);
            old->right = (uint8_t)int_max(old->right, wanted.right);
            return;
        }
        quietest = loudness(old) < loudness(quietest) ? old : quietest;
    }
    if (ear->count < SOUND_REQUESTS_MAX) {
        ear->requests[ear->count++] = wanted;
    } else if (loudness(&wanted) > loudness(quietest)) {
        *quietest = wanted;
    }
}

void ear_music(struct ear *ear, const char *file)
{
    add(ear, (struct sound_request){SOUND_MUSIC, file, SOUND_FULL, SOUND_FULL});
}

void ear_hear(struct ear *ear, const char *file)
{
    add(ear, (struct sound_request){SOUND_EFFECT, file, SOUND_FULL, SOUND_FULL});
}

void ear_hear_at(struct ear *ear, const char *file, struct point at)
{
    struct point way = point_relative(ear->pose.at, angle_direction(ear->pose.heading), at);
    int ahead = way.x >> SIXTEENTH_BITS, right = way.y >> SIXTEENTH_BITS;
    if (abs(ahead) >= EARSHOT || abs(right) >= EARSHOT) {
        return;
    }
    int distance = int_clamp(int_square_root(ahead * ahead + right * right), NEAR, EARSHOT);
    int near = SOUND_FULL * HALF_AS_LOUD / (HALF_AS_LOUD + distance - NEAR);
    near = near * (EARSHOT - distance) / (EARSHOT - NEAR);
    int far = near - near * FAR_EAR_LOSS * abs(right) / distance / 256;
    add(ear, (struct sound_request){SOUND_EFFECT, file, (uint8_t)(right > 0 ? far : near),
                                    (uint8_t)(right > 0 ? near : far)});
}

// `slides` has a bit for each tick, as in a door.
static bool has_begun(const struct ear *ear, uint64_t slides)
{
    return slides & ~(slides >> 1) & ((UINT64_C(1) << ear->ticks) - 1);
}

void ear_hear_doors(struct ear *ear, const struct doors *doors)
{
    for (const struct door *door = doors->active; door < doors->active + doors->count; door++) {
        struct point at = cell_centre(door->x, door->y);
        if (has_begun(ear, door->opened)) {
            ear_hear_at(ear, "sounds/door-open.wav", at);
        } else if (has_begun(ear, door->closed)) {
            ear_hear_at(ear, "sounds/door-shut.wav", at);
        }
    }
}
