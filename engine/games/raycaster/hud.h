// What is laid over the view in a deathmatch.
#pragma once

#include "engine/games/raycaster/hud_parts.h"
#include "engine/games/raycaster/raycaster.h"

enum { HUD_BAR_HEIGHT = 20 };

// The frames of the weapon in hand. Its flashes go behind it.
enum {
    HAND_PLAIN,
    HAND_CHARGED,
    HAND_FLASH,
    FLASH_FRAMES = 2,
    HAND_COUNT = HAND_FLASH + FLASH_FRAMES
};

struct hud {
    const struct game *game;
    const struct deathmatch *match;
    const struct game_view *view;
    struct fighter self; // as predicted for this frame
    struct sheet sheet;
};

// hud_names.c
// `spare` holds the name if it has to be made up.
const char *hud_name(const struct hud *hud, int who, char spare[HUD_NAME_SIZE]);
uint32_t hud_colour(const struct hud *hud, int who); // 0xffRRGGBB
const char *hud_chat_line(int line);

// hud.c
void hud_draw(const struct hud *hud);

// hud_hand.c
// Which frame of its flash the weapon shows, or -1.
int hud_flash(const struct fighter *self);
void hud_draw_hand(const struct hud *hud, const struct canvas *canvas);

// hud_scores.c
// 1 for those who have the most frags.
int hud_rank(const struct deathmatch *match, int who);
// In the middle of `area`, under a heading.
void hud_draw_scores(const struct hud *hud, struct rect area, const char *heading, uint32_t colour);
