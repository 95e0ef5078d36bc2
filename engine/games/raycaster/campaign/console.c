// The debug console's commands, for whoever is making a level.
#include <stdio.h>
#include <string.h>

#include "engine/games/raycaster/campaign/looks/campaign_looks.h"
#include "engine/games/raycaster/campaign/play.h"

struct order {
    struct game *game;
    int player;
    struct hero *hero;
    struct span words; // after the command's name
    char *reply;
};

static void answer(struct order *order, const char *text)
{
    snprintf(order->reply, GAME_REPLY_SIZE, "%s", text);
}

// The definition that the next word names, if it is of this kind.
static const void *take_definition(struct order *order, enum content_kind kind)
{
    const struct definition *found =
        content_find(content_of(order->game), span_take_word(&order->words));
    return found && found->kind == kind ? found : NULL;
}

static void give_all(struct order *order)
{
    const struct content *content = content_of(order->game);
    struct kit *kit = &order->hero->kit;
    for (int i = 0; i < content->counts[CONTENT_ITEM]; i++) {
        const struct item_def *item = content_item(content, i);
        if (item->use == ITEM_KEY) {
            pickups_give(order->game, order->player, item);
        }
        kit->stock[i] = (uint16_t)(item->use == ITEM_AMMO ? item->most : item->carried);
    }
    kit->weapons = (uint16_t)((1U << content->counts[CONTENT_WEAPON]) - 1);
    kit->health = kit->armour = HERO_HEALTH;
    order->hero->item = kit_next_item(content, kit, NULL, 1);
}

static void give(struct order *order)
{
    if (span_is(order->words, "all")) {
        give_all(order);
        return;
    }
    const struct item_def *item = take_definition(order, CONTENT_ITEM);
    int count = span_is_empty(order->words) ? 1 : span_take_number(&order->words);
    if (!item || count < 1 || count > ACTOR_COUNT_MAX || !span_is_empty(order->words)) {
        answer(order, "Give what? An item such as scatter-gun, perhaps with a count; or all.");
        return;
    }
    while (count-- > 0) {
        pickups_give(order->game, order->player, item);
    }
}

static int take_number(struct order *order)
{
    struct span word = span_take_word(&order->words);
    int number = span_take_number(&word);
    return span_is_empty(word) ? number : NONE;
}

static void teleport(struct order *order)
{
    const struct grid *grid = &order->game->level.grid;
    int x = take_number(order), y = take_number(order);
    bool turns = !span_is_empty(order->words);
    int degrees = turns ? take_number(order) : 0;
    if (x < 0 || y < 0 || degrees < 0 || !span_is_empty(order->words)) {
        answer(order, "Teleport where? A column and a row, counted from 0, and perhaps degrees.");
    } else if (!grid_has(grid, x, y) || grid_cell(grid, x, y) != CELL_FLOOR ||
               !campaign_is_passable(order->game, x, y)) {
        answer(order, "Nobody can stand there.");
    } else {
        struct pose *pose = &order->hero->body.pose;
        *pose = (struct pose){cell_centre(x, y),
                              turns ? angle_from_degrees(degrees % 360) : pose->heading};
    }
}

static void where(struct order *order)
{
    struct pose pose = order->hero->body.pose;
    snprintf(order->reply, GAME_REPLY_SIZE, "Column %d, row %d, facing %d degrees.",
             fixed_floor(pose.at.x), fixed_floor(pose.at.y),
             (int)((uint64_t)(pose.heading + angle_from_degrees(1) / 2) * 360 >> 32));
}

static void spawn(struct order *order)
{
    const struct enemy_def *def = take_definition(order, CONTENT_ENEMY);
    struct pose pose = order->hero->body.pose;
    struct point at = point_ahead(pose.at, angle_direction(pose.heading), 3 * FIXED_ONE);
    pose = (struct pose){cell_centre(fixed_floor(at.x), fixed_floor(at.y)),
                         pose.heading + 2 * ANGLE_QUARTER};
    if (!def) {
        answer(order, "Spawn what? An enemy such as drone.");
    } else if (!campaign_looks_has(order->game->looks.campaign, def)) {
        answer(order, "This level has none of that kind, so its pictures are not loaded.");
    } else if (!walk_can_stand(&order->game->level.grid, at) ||
               !population_add_enemy(order->game, def, pose)) {
        answer(order, "There is no room for it three cells ahead.");
    }
}

static void god(struct order *order)
{
    order->hero->immortal = !order->hero->immortal;
    answer(order, order->hero->immortal ? "Nothing hurts you." : "You can be hurt again.");
}

static void wreck(struct order *order)
{
    struct campaign *campaign = order->game->campaign;
    for (int i = 0; i < campaign->enemy_count; i++) {
        if (enemy_stands(&campaign->enemies[i])) {
            damage_wreck(order->game, &campaign->enemies[i], NONE);
            campaign->enemies[i].wait = 0; // or sappers would burst
        }
    }
}

static void open_all(struct order *order)
{
    for (int tag = 1; tag <= DESIGN_TAGS_MAX; tag++) {
        mechanisms_fire(order->game, tag);
    }
}

static void reveal(struct order *order)
{
    const struct grid *grid = &order->game->level.grid;
    memset(order->game->campaign->seen, UINT8_MAX, int_divide_up(grid->width * grid->height, 8));
}

static void finish(struct order *order)
{
    phases_finish_level(order->game);
}

static const struct {
    const char *name;
    void (*run)(struct order *order);
} COMMANDS[] = {{"give", give},     {"teleport", teleport}, {"where", where},
                {"spawn", spawn},   {"god", god},           {"wreck", wreck},
                {"open", open_all}, {"reveal", reveal},     {"finish", finish}};

bool campaign_console(struct game *game, int player, const char *line, char reply[GAME_REPLY_SIZE])
{
    struct order order = {game, player, &game->campaign->heroes[player], span_trim(span_of(line)),
                          NULL};
    order.reply = reply;
    struct span name = span_take_word(&order.words);
    if (span_is(name, "help")) {
        answer(&order, "give ITEM [N], give all, teleport X Y [DEGREES], where, spawn ENEMY, god, "
                       "wreck, open, reveal, finish");
        return true;
    }
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (span_is(name, COMMANDS[i].name)) {
            bool can = game->campaign->phase == PHASE_PLAYING && hero_stands(game, player);
            answer(&order, can ? "Done." : "Only in play.");
            if (can) {
                COMMANDS[i].run(&order);
            }
            return true;
        }
    }
    return false;
}
