// The pictures that one level draws with, read from the packs. A level shares those that the one
// before it has loaded already.
#pragma once

#include "engine/match/game.h"
#include "engine/render/texture.h"

enum { FILM_COLUMNS_MAX = 16 };

enum film_use {
    FILM_SPRITES,
    FILM_TINTED_SPRITES,
    FILM_SMALL_TINTED_SPRITES, // kept at half their size
    FILM_WALLS,
    FILM_PLANES,
    FILM_BACKDROPS,
    FILM_CUTOUTS
};

struct film_shape {
    enum film_use use;
    int width, height; // of one frame
    int columns, rows; // with 0 columns the file may have any number up to FILM_COLUMNS_MAX
};

// A flat picture for the overlay, of which the clear margins are not kept.
struct cutout {
    struct image image;   // 0 by 0 if all is clear
    int left, top, below; // the margins
};

union film_frame {
    struct sprite_texture sprite;
    struct wall_texture wall;
    struct cutout cutout;
    struct image image; // of a plane or a backdrop
};

// A file of frames, which are counted along its rows.
struct film {
    _Atomic int users; // the next level may be loading on another thread
    const char *name;  // kept after the frames
    struct film_shape shape;
    int count;
    union film_frame frames[];
};

// All zeroes is empty.
struct art {
    struct film **films;
    int count;
};

struct art_loader {
    struct art *art;
    const struct art *outgoing; // may be NULL
    const struct game_setup *setup;
    bool failed; // why has been reported to the level's source

    // Every file is read into this, since fresh memory costs more to touch than to fill.
    uint32_t *sheet;
    size_t sheet_room; // in pixels
};

// Returns false if the loader has failed.
bool art_finish(struct art_loader *loader);

// A file that is missing, damaged or of the wrong size gets a complaint, and a chequered stand-in:
// a mod's mistake does not stop the game, unless the level's source is strict. A NULL `name` is a
// film of clear frames. For a game that is `unseen` the file is only measured, and the frames are
// empty.
//
// Returns NULL if the loader has failed, now or before, so a run of calls needs one check at its
// end.
const struct film *art_load(struct art_loader *loader, const char *name, struct film_shape shape);

// Fails the loader, and refuses the level as too large.
void art_refuse(struct art_loader *loader, const char *why);
// Does the same unless memory could be had. Returns `allocated`.
bool art_needs(struct art_loader *loader, bool allocated);

// Lets go of the films that were needed only to make something else.
void art_forget(struct art *art, enum film_use use);
void art_free(struct art *art);

// The frame that a film shows after so many steps, going round and round.
static inline const union film_frame *film_loop(const struct film *film, uint32_t step)
{
    return &film->frames[film->count > 1 ? step % (uint32_t)film->count : 0];
}

// The same for one that stops at its last frame.
static inline const union film_frame *film_once(const struct film *film, int step)
{
    return &film->frames[int_min(step, film->count - 1)];
}
