// Finds out which pictures a level can need, and loads them.
#include <stdlib.h>

#include "engine/games/raycaster/campaign/looks/viewer.h"

enum { WEAPON_WIDTH = 128, WEAPON_HEIGHT = 96, ENDING_WIDTH = 320, ENDING_HEIGHT = 240 };

static const char *const effect_images[EFFECT_COUNT] = {
    [EFFECT_BOLT] = "art/effects/bolt.png",     [EFFECT_ROCKET] = "art/effects/rocket.png",
    [EFFECT_CHARGE] = "art/effects/charge.png", [EFFECT_SPARK] = "art/effects/spark.png",
    [EFFECT_ZAP] = "art/effects/zap.png",       [EFFECT_BLAST] = "art/effects/blast.png",
    [EFFECT_SMOKE] = "art/effects/smoke.png",
};

static const struct film *load_icon(struct art_loader *loader, const char *name)
{
    return art_load(loader, name, (struct film_shape){FILM_CUTOUTS, ICON_SIDE, ICON_SIDE, 1, 1});
}

static void load_item(struct campaign_looks *looks, struct art_loader *loader,
                      const struct item_def *item)
{
    if (item && !looks->items[item->id.index]) {
        looks->items[item->id.index] = art_load(loader, item->image, CELL_FILM(FILM_SPRITES));
    }
}

// With all that it can call up, become or drop.
static void load_enemy(struct campaign_looks *looks, struct art_loader *loader,
                       const struct enemy_def *first)
{
    const struct enemy_def *waiting[2 * ENEMY_KINDS_MAX + 1] = {first};
    for (int count = 1; count > 0 && !loader->failed;) {
        const struct enemy_def *enemy = waiting[--count];
        if (enemy && !looks->enemies[enemy->id.index]) {
            looks->enemies[enemy->id.index] =
                art_load(loader, enemy->image,
                         (struct film_shape){FILM_SPRITES, CELL_PIXELS, CELL_PIXELS, FIGURE_VIEWS,
                                             ENEMY_ROWS});
            load_item(looks, loader, enemy->drop);
            waiting[count++] = enemy->summons;
            waiting[count++] = enemy->becomes;
        }
    }
}

static void load_things(struct campaign_looks *looks, struct art_loader *loader,
                        const struct design *design)
{
    for (int i = 0; i < design->thing_count; i++) {
        const struct definition *what = design->things[i].what;
        if (what->kind == CONTENT_ENEMY) {
            load_enemy(looks, loader, content_enemy(design->content, what->index));
        } else if (what->kind == CONTENT_ITEM) {
            load_item(looks, loader, content_item(design->content, what->index));
        }
    }
}

// A player may bring any weapon or item from an earlier level.
static void load_kit(struct campaign_looks *looks, struct art_loader *loader,
                     const struct content *content)
{
    for (int i = 0; i < content->counts[CONTENT_WEAPON]; i++) {
        const struct weapon_def *weapon = content_weapon(content, i);
        looks->weapons[i] = art_load(
            loader, weapon->image,
            (struct film_shape){FILM_CUTOUTS, WEAPON_WIDTH, WEAPON_HEIGHT, WEAPON_FRAMES, 1});
        looks->weapon_icons[i] = load_icon(loader, weapon->icon);
    }
    for (int i = 0; i < content->counts[CONTENT_ITEM]; i++) {
        looks->item_icons[i] = load_icon(loader, content_item(content, i)->icon);
    }
    for (int effect = EFFECT_NONE + 1; effect < EFFECT_COUNT; effect++) {
        looks->effects[effect] = art_load(loader, effect_images[effect], CELL_FILM(FILM_SPRITES));
    }
    looks->health_icon = load_icon(loader, "art/icons/health.png");
    looks->armour_icon = load_icon(loader, "art/icons/armour.png");
}

static bool make_lettering(struct campaign_looks *looks, const struct design *design)
{
    const char *const texts[HEADING_COUNT] = {[HEADING_TITLE] =
                                                  *design->title ? design->title : "Uncharted",
                                              [HEADING_DIFFICULTY] = "DIFFICULTY",
                                              [HEADING_CLEARED] = "LEVEL CLEAR",
                                              [HEADING_GAME_OVER] = "GAME OVER",
                                              [HEADING_THE_END] = "THE END"};
    bool made = true;
    for (int i = 0; made && i < HEADING_COUNT; i++) {
        made = lettering_make(&looks->headings[i], texts[i],
                              i == HEADING_GAME_OVER ? INK_RED : INK_GOLD);
    }
    for (int ink = 0; made && ink < INK_COUNT; ink++) {
        made = lettering_make_digits(&looks->digits[ink], (enum ink)ink);
    }
    return made;
}

struct campaign_looks *campaign_looks_new(struct game *game, struct art_loader *loader)
{
    const struct design *design = game->level.design;
    struct campaign_looks *looks = calloc(1, sizeof *looks);
    if (!looks) {
        art_needs(loader, false);
        return NULL;
    }
    looks->layout = game->campaign->layout - 1;
    if (game->mode != MODE_CAMPAIGN) {
        game->looks.figure = figure_load(loader, FILM_SMALL_TINTED_SPRITES);
    }
    load_things(looks, loader, design);
    load_kit(looks, loader, design->content);
    if (*design->ending) {
        looks->ending =
            art_load(loader, "art/title/ending.png",
                     (struct film_shape){FILM_BACKDROPS, ENDING_WIDTH, ENDING_HEIGHT, 1, 1});
    }
    art_needs(loader,
              make_lettering(looks, design) && automap_make(&looks->automap, &game->level.grid));
    return looks;
}

void campaign_looks_free(struct campaign_looks *looks)
{
    if (!looks) {
        return;
    }
    for (int i = 0; i < HEADING_COUNT; i++) {
        image_free(&looks->headings[i].image);
    }
    for (int ink = 0; ink < INK_COUNT; ink++) {
        image_free(&looks->digits[ink]);
    }
    image_free(&looks->automap.image);
    free(looks);
}

bool campaign_looks_has(const struct campaign_looks *looks, const struct enemy_def *enemy)
{
    return looks->enemies[enemy->id.index];
}
