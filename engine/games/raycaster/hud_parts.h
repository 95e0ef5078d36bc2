// The pieces that the HUD of every mode is made of. Places and sizes are in the sheet's dots.
#pragma once

#include "engine/games/raycaster/art.h"
#include "engine/ui/sheet.h"

#define HUD_PLATE UINT32_C(0xff16111a)
#define HUD_HEALTHY UINT32_C(0xff58e880)
#define HUD_HURT UINT32_C(0xffff3828)
#define HUD_SHIELDED UINT32_C(0xff48c8ff)

enum { HUD_LINE = 13, HUD_MARGIN = 4, HUD_NAME_SIZE = 16 };

static inline uint32_t hud_faded(uint32_t colour, int alpha)
{
    return (uint32_t)alpha << 24 | (colour & 0xffffff);
}

// `spare` holds the name if it has to be made up.
const char *hud_player_name(const struct game_view *view, int player, char spare[HUD_NAME_SIZE]);

// One line on a plate, so far below the middle of the picture.
void hud_caption(const struct sheet *sheet, int below, const char *text, uint32_t colour);
void hud_gauge(const struct sheet *sheet, struct rect area, int value, int most, uint32_t colour);

// Four outlined marks, `from` the middle of the picture: upright, or else on the diagonals.
void hud_marks(const struct sheet *sheet, bool diagonal, int from, uint32_t colour);

// A glow along the edge that a bearing points to; 0 is ahead, which is the top. `strength` is the
// alpha at the very edge.
void hud_glow(const struct sheet *sheet, angle bearing, uint32_t colour, int strength);

// How a weapon is held this frame.
struct grip {
    int stride;  // 0 to 255 in a left and a right step
    int kick;    // 0 to 256, just after a shot
    int lowered; // 0 to 256, when it is out of sight
    int left;    // of the frame, from the middle of the picture, in the frame's own pixels
    int light;
};

// Stands a frame that was drawn for a picture 240 high on the bottom edge.
void hud_hold(struct overlay *overlay, const struct canvas *canvas, const struct cutout *frame,
              struct grip grip);
