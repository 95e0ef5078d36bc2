// What the files that draw the campaign share. Private to this folder.
#pragma once

#include "engine/games/raycaster/campaign/looks/campaign_looks.h"
#include "engine/games/raycaster/campaign/looks/lettering.h"
#include "engine/games/raycaster/hud_parts.h"
#include "engine/games/raycaster/raycaster.h"

enum { ICON_SIDE = 16, ARROW_SIDE = 15 };

// The rows of an enemy's sheet. The last has frames in time; the others have its eight sides.
enum {
    ROW_WALK,
    WALK_ROWS = 4,
    ROW_WIND_UP = WALK_ROWS,
    ROW_ATTACK,
    ROW_HURT,
    ROW_WRECK,
    ENEMY_ROWS
};
enum weapon_frame {
    WEAPON_AT_REST,
    WEAPON_FIRING,
    WEAPON_RECOILING,
    WEAPON_RECOVERING,
    WEAPON_FRAMES
};

enum heading {
    HEADING_TITLE,
    HEADING_DIFFICULTY,
    HEADING_CLEARED,
    HEADING_GAME_OVER,
    HEADING_THE_END,
    HEADING_COUNT
};

struct arrow {
    struct image image;
    uint32_t pixels[ARROW_SIDE * ARROW_SIDE];
};

struct automap {
    struct image image; // of the whole level
    uint32_t shown_at;  // a value of the campaign's clock
    int next_row;       // to be brought up to date
};

struct campaign_looks {
    // By the definition's index. An enemy or an item that the level cannot have is NULL.
    const struct film *enemies[ENEMY_KINDS_MAX], *items[ITEM_KINDS_MAX];
    const struct film *weapons[WEAPON_KINDS_MAX], *effects[EFFECT_COUNT];
    const struct film *item_icons[ITEM_KINDS_MAX], *weapon_icons[WEAPON_KINDS_MAX];
    const struct film *health_icon, *armour_icon;
    const struct film *ending; // NULL if the level has none
    struct image digits[INK_COUNT];
    struct lettering headings[HEADING_COUNT];

    struct pushed_wall pushed[DESIGN_FIXTURES_MAX];
    int pushed_fixtures[DESIGN_FIXTURES_MAX], pushed_count;
    uint32_t layout; // the campaign's, when the dressing last followed it

    struct automap automap;
    struct arrow map_arrow, pain_arrow;
    uint32_t swapped_at; // when a frame last showed a weapon being raised

    uint32_t heard_events, heard_shots;
};

// One player's view of one frame.
struct viewer {
    struct game *game;
    const struct campaign *campaign;
    const struct design *design;
    struct campaign_looks *looks;
    const struct game_view *view;
    struct hero self; // as predicted
    struct pose eye;
    struct sheet sheet; // at least 240 dots each way, unless the picture has fewer pixels
};

static inline int viewer_since(const struct viewer *viewer, uint32_t time)
{
    return campaign_since(viewer->campaign, time);
}

static inline bool viewer_has_partner(const struct viewer *viewer, int player)
{
    return player != viewer->view->player && viewer->game->state.present >> player & 1;
}

// cast.c
void cast_add_sprites(const struct viewer *viewer);

// hand.c
enum weapon_frame hand_frame(const struct hero *hero);
// The light that its shot throws.
int hand_flash(const struct hero *hero);
void hand_draw(const struct viewer *viewer, const struct canvas *canvas);

// status.c
void status_draw(const struct viewer *viewer);

// feedback.c
void feedback_draw_pain(const struct viewer *viewer);
void feedback_draw_aim(const struct viewer *viewer);
// Along the top. Returns how far down it reaches.
int feedback_draw_news(const struct viewer *viewer);

// pack.c
void pack_draw(const struct viewer *viewer, int top);

// automap.c; `automap_make` returns false if memory runs out.
bool automap_make(struct automap *automap, const struct grid *grid);
void automap_draw(const struct viewer *viewer);

// screens.c: those of every phase but play.
void screens_draw(const struct viewer *viewer);

// tally.c
int tally_height(void);
// Both take their room from the top of the sheet.
void tally_draw(const struct viewer *viewer, struct sheet *sheet);
void tally_draw_score(const struct viewer *viewer, struct sheet *sheet, uint32_t score);

// widgets.c

void widget_icon(const struct sheet *sheet, const struct film *icon, int x, int y);
// As sheet_text(), with a shadow that keeps it legible over the view.
int widget_label(const struct sheet *sheet, struct rect area, enum alignment alignment,
                 const char *text, uint32_t colour);
void widget_panel(const struct sheet *sheet, struct rect area);
// Centred on a dot. A heading of 0 points to the right. Each arrow can show once in a frame.
void widget_arrow(const struct sheet *sheet, struct arrow *arrow, int x, int y, angle heading,
                  uint32_t colour);
