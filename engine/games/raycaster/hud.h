// What is laid over the view in a deathmatch.
#pragma once

#include "engine/games/raycaster/raycaster.h"
#include "engine/ui/sheet.h"

enum { HUD_LINE = 13, HUD_MARGIN = 4, HUD_BAR_HEIGHT = 20, HUD_NAME_SIZE = 16 };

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
void hud_draw_hand(const struct hud *hud, int width, int height);

// hud_scores.c
// 1 for those who have the most frags.
int hud_rank(const struct deathmatch *match, int who);
// In the middle of `area`, under a heading.
void hud_draw_scores(const struct hud *hud, struct rect area, const char *heading, uint32_t colour);
