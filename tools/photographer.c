// Plays the campaign's levels through the game's module, and saves what the first player sees.
// tools/contact_sheet.py drives it.
//
//     photographer MODE PLAYERS MAP...
//
//     bot TICKS               bots play
//     hold BUTTONS TICKS      the first player holds these, a sum of `enum button`
//     place X Y DEGREES       moves the first player
//     console LINE            as typed at the debug console
//     photo WIDTH HEIGHT FILE
//
// Orders are lines of standard input, and each is answered with a line of JSON. The
// next map begins when the game asks for it; "" is a generated one.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/games/raycaster/raycaster.h"
#include "port/picture_file.h"
#include "port/session.h"

enum { BOTS = -1, SEED = 1 };

struct shoot {
    struct session session;
    const char *mode;
    char **maps; // ends with NULL
    int players, depth;
    uint32_t tick;
};

static const char *const names[] = {"Zoë", "Łukasz", "Nguyễn", "Çağla"};

static bool start_level(struct shoot *shoot)
{
    struct session next = {0};
    struct session_plan plan = {.game = "raycaster",
                                .mode = shoot->mode,
                                .seed = SEED + (uint64_t)shoot->depth,
                                .depth = (uint32_t)shoot->depth,
                                .outgoing = &shoot->session,
                                .together = shoot->players > 1};
    struct level_bundle bundle = {0};
    char path[PATH_MAX], why[SESSION_WHY_SIZE];
    snprintf(path, sizeof path, "%s", shoot->maps[shoot->depth++]);
    bool started = session_choose(&next, &plan, why) == STATUS_OK &&
                   session_start(&next, &plan, path, &bundle, why) == STATUS_OK &&
                   next.game->campaign;
    free(bundle.bytes);
    if (started && shoot->session.game) {
        next.rules->carry_over(next.game, shoot->session.game);
    }
    session_close(&shoot->session);
    shoot->session = next;
    return started;
}

static struct game_view view_of(int player)
{
    struct game_view view = {.player = player};
    memcpy(view.names, names, sizeof names);
    return view;
}

static bool step(struct shoot *shoot, int buttons)
{
    const struct game_interface *rules = shoot->session.rules;
    struct game *game = shoot->session.game;
    struct command commands[PLAYERS_MAX];
    for (int player = 0; player < shoot->players; player++) {
        struct game_view view = view_of(player);
        commands[player] = (struct command){shoot->tick, shoot->tick, .player = (uint8_t)player};
        if (buttons == BOTS || player > 0) {
            rules->bot(game, &view, &commands[player]);
        } else {
            commands[player].buttons = (uint16_t)buttons;
        }
    }
    rules->step(game, &(struct tick){++shoot->tick, (uint16_t)((1U << shoot->players) - 1),
                                     shoot->players, commands, 0});
    bool leaving = rules->request(game).kind == GAME_REQUEST_NEXT_LEVEL;
    return !leaving || !shoot->maps[shoot->depth] || start_level(shoot);
}

static bool play(struct shoot *shoot, int buttons, long ticks)
{
    bool going = true;
    while (going && ticks-- > 0) {
        going = step(shoot, buttons);
    }
    return going;
}

static bool take_photo(const struct shoot *shoot, long width, long height, const char *path)
{
    if (width < 1 || height < 1 || width > CANVAS_SIDE_MAX || height > CANVAS_SIDE_MAX) {
        return false;
    }
    struct canvas canvas = {malloc((size_t)(4 * width * height)), (int)width, (int)height,
                            4 * (int)width, .scale = 1};
    struct game_view view = view_of(0);
    if (!canvas.pixels) {
        return false;
    }
    shoot->session.rules->draw(shoot->session.game, &view, &canvas);
    bool saved = picture_file_write(path, &canvas);
    free(canvas.pixels);
    return saved;
}

static bool obey(struct shoot *shoot, char *line)
{
    char *rest, reply[GAME_REPLY_SIZE];
    const char *verb = strtok_r(line, " ", &rest);
    if (!verb) {
        return false;
    }
    if (strcmp(verb, "console") == 0) {
        return shoot->session.rules->console(shoot->session.game, 0, rest, reply);
    }
    double first = strtod(rest, &rest), second = strtod(rest, &rest);
    if (strcmp(verb, "place") == 0) {
        angle heading = (angle)llround(strtod(rest, NULL) / 90 * ANGLE_QUARTER);
        return session_place(
            &shoot->session,
            (struct pose){{(fixed)(first * FIXED_ONE), (fixed)(second * FIXED_ONE)}, heading});
    }
    if (strcmp(verb, "photo") == 0) {
        return take_photo(shoot, lround(first), lround(second), rest + strspn(rest, " "));
    }
    if (strcmp(verb, "hold") == 0) {
        return play(shoot, (int)first, lround(second));
    }
    return strcmp(verb, "bot") == 0 && play(shoot, BOTS, lround(first));
}

// Those that stand in the picture, with nothing in the way.
static void print_enemies(const struct game *game, struct pose eye)
{
    struct sight sight = {.grid = &game->level.grid, .doors = &game->state.doors};
    const char *comma = "";
    for (int i = 0; i < game->campaign->enemy_count; i++) {
        const struct enemy *enemy = &game->campaign->enemies[i];
        struct point way = point_relative(eye.at, angle_direction(eye.heading), enemy->pose.at);
        if (enemy_stands(enemy) && 2 * abs(way.y) < way.x &&
            sight_is_clear(&sight, eye.at, enemy->pose.at)) {
            printf("%s{\"name\": \"%s\", \"state\": %d, \"distance\": %.2f}", comma,
                   enemy->def->id.name, enemy->state, (double)way.x / FIXED_ONE);
            comma = ", ";
        }
    }
}

static void answer(const struct shoot *shoot)
{
    const struct game *game = shoot->session.game;
    printf("{\"tick\": %u, \"level\": %d, \"phase\": %d, \"enemies\": [", shoot->tick, shoot->depth,
           game->campaign->phase);
    print_enemies(game, game->campaign->heroes->body.pose);
    puts("]}");
    fflush(stdout);
}

static bool obey_all(struct shoot *shoot)
{
    for (char order[PATH_MAX]; fgets(order, sizeof order, stdin);) {
        order[strcspn(order, "\n")] = '\0';
        if (!obey(shoot, order)) {
            fprintf(stderr, "photographer: cannot %s\n", order);
            return false;
        }
        answer(shoot);
    }
    return true;
}

int main(int count, char **words)
{
    long players = count > 3 ? strtol(words[2], NULL, 10) : 0;
    if (players < 1 || players > PLAYERS_MAX) {
        fputs("usage: photographer MODE PLAYERS MAP...\n", stderr);
        return 2;
    }
    struct shoot shoot = {.mode = words[1], .maps = words + 3, .players = (int)players};
    bool done = start_level(&shoot) && obey_all(&shoot);
    session_close(&shoot.session);
    return !done;
}
