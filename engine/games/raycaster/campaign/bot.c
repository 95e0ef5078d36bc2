#include "engine/games/raycaster/campaign/bot.h"

#include "engine/games/raycaster/campaign/bot_parts.h"

enum {
    CROWD = 4, // worth a pulse or an overdrive
    // With no memory it cannot tell that a fight is getting nowhere, as with a machine that it
    // glimpses and loses in turn. So for part of each spell it presses on, firing as it goes.
    SPELL_TICKS = 16 * TICKS_PER_SECOND,
    PRESS_ON_TICKS = TICKS_PER_SECOND
};

static bool is_useful(const struct bot *bot, const struct item_def *item, const struct foe *foe)
{
    if (!item->carried || bot->self.kit.stock[item->id.index] == 0) {
        return false;
    }
    if (item->use == ITEM_HEALTH || item->use == ITEM_ARMOUR) {
        return bot->self.kit.health <= LOW_HEALTH && kit_needs(&bot->self.kit, item);
    }
    if (foe->enemy == NONE || (foe->crowd < CROWD && !foe->kind->boss)) {
        return false;
    }
    return item->use == ITEM_PULSE ? bot->campaign->enemies[foe->enemy].state != ENEMY_STUNNED
                                   : bot->self.overdrive == 0;
}

// Holds X, steps to the item and presses A. It takes the place of any other buttons.
static void use_pack(const struct bot *bot, const struct foe *foe, struct command *command)
{
    for (int i = 0; i < bot->content->counts[CONTENT_ITEM]; i++) {
        const struct item_def *item = content_item(bot->content, i);
        if (is_useful(bot, item, foe)) {
            command->buttons = BUTTON_X;
            bot_tap(bot, item == bot->self.item ? BUTTON_A : BUTTON_RIGHT, command);
            return;
        }
    }
}

static void play(const struct bot *bot, struct command *command)
{
    struct pose pose = bot->self.body.pose;
    struct foe foe = bot_find_foe(bot);
    struct route route;
    if (foe.enemy != NONE) {
        bot_fight(bot, &foe, command);
        if (bot->campaign->clock % SPELL_TICKS >= SPELL_TICKS - PRESS_ON_TICKS &&
            bot_find_route(bot, &route)) {
            steer_walk(command, pose.heading, angle_towards(pose.at, route.to));
        }
    } else if (bot_find_route(bot, &route)) {
        steer_towards(command, pose, route.to);
        if (route.works && mechanisms_reach(bot->game, pose, ARM_REACH).found) {
            bot_tap(bot, BUTTON_A, command);
        }
    }
    use_pack(bot, &foe, command);
}

void campaign_bot(struct game *game, const struct game_view *view, struct command *command)
{
    struct game_view sent = *view;
    sent.forming = (struct command){0};
    sent.fraction = 0;
    struct bot bot = {.game = game,
                      .campaign = game->campaign,
                      .content = content_of(game),
                      .sight = shot_sight(game, (struct moment){0}),
                      .player = view->player,
                      .self = campaign_predict(game, &sent)};
    command_hold_only(command, 0);
    if (bot.campaign->phase != PHASE_PLAYING) {
        bot_tap(&bot, BUTTON_A, command); // it takes whatever a screen offers first
    } else if (bot.self.kit.health > 0) {
        play(&bot, command);
    }
}
