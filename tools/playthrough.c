// Has the raycaster's bot play as fast as the machine allows, and prints a line for each level.
// It gives the game nothing but commands. docs/levels.md describes the columns.
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/games/raycaster/campaign/play.h"
#include "engine/maths/integer.h"
#include "port/session.h"

enum { TICKS_MAX = 30 * 60 * TICKS_PER_SECOND };

static const char USAGE[] = "usage: playthrough [--mode NAME] [--difficulty 0-2] [--players N]\n"
                            "                   [--seed N] [--depth N] [--levels N] [MAP...]\n";

struct run {
    struct session_plan plan;
    int difficulty, players, levels;
    uint32_t tick;
};

// Of the first player.
struct record {
    int64_t walked;
    int ticks, harm, least_health, shots;
};

static void choose_difficulty(const struct run *run, const struct campaign *campaign,
                              struct command *command)
{
    if (campaign->phase == PHASE_CHOOSING && (int)campaign->difficulty != run->difficulty) {
        int button = (int)campaign->difficulty < run->difficulty ? BUTTON_DOWN : BUTTON_UP;
        command->buttons = command->player == 0 && run->tick % 2 ? button : 0;
    }
}

static void step(struct run *run, const struct session *session)
{
    struct command commands[PLAYERS_MAX];
    for (int who = 0; who < run->players; who++) {
        commands[who] =
            (struct command){.sequence = run->tick, .seen_tick = run->tick, .player = (uint8_t)who};
        session->rules->bot(session->game, &(struct game_view){.player = who}, &commands[who]);
        choose_difficulty(run, session->game->campaign, &commands[who]);
    }
    uint16_t present = (uint16_t)((1 << run->players) - 1);
    session->rules->step(session->game,
                         &(struct tick){++run->tick, present, run->players, commands, 0});
}

static void step_and_record(struct run *run, const struct session *session, struct record *record)
{
    const struct campaign *campaign = session->game->campaign;
    const struct hero *hero = &campaign->heroes[0];
    struct hero before = *hero;
    bool playing = campaign->phase == PHASE_PLAYING;
    step(run, session);
    if (playing && before.kit.health > 0) {
        record->ticks++;
        record->walked +=
            int_square_root((uint32_t)distance_squared(before.body.pose.at, hero->body.pose.at));
        record->harm += int_max(before.kit.health - hero->kit.health, 0) +
                        int_max(before.kit.armour - hero->kit.armour, 0);
        record->least_health = int_min(record->least_health, hero->kit.health);
        record->shots += hero->cues.shots != before.cues.shots;
    }
}

static void report(const struct session *session, const struct record *record, const char *outcome)
{
    const struct game *game = session->game;
    const struct campaign *campaign = game->campaign;
    const struct hero *hero = &campaign->heroes[0];
    const struct design *design = game->level.design;
    printf("%s: %s difficulty=%d seconds=%d par=%d cells=%d kills=%d/%d deaths=%d harm=%d "
           "least=%d health=%d shots=%d",
           design->title, outcome, campaign->difficulty, record->ticks / TICKS_PER_SECOND,
           design->par_seconds, (int)(record->walked / FIXED_ONE), campaign->tally.kills.found,
           campaign->tally.kills.total, hero->deaths, record->harm, record->least_health,
           hero->kit.health, record->shots);
    for (int kind = 0; kind < design->content->counts[CONTENT_ITEM]; kind++) {
        const struct item_def *item = content_item(design->content, kind);
        if (item->use == ITEM_AMMO) {
            printf(" %s=%d", item->title, hero->kit.stock[kind]);
        }
    }
    printf(" at=%d,%d hash=%016" PRIx64 "\n", fixed_floor(hero->body.pose.at.x),
           fixed_floor(hero->body.pose.at.y), session->rules->hash(game));
}

// Returns whether the bot got to the exit, and through the screens after it.
static bool play(struct run *run, const struct session *session)
{
    struct record record = {.least_health = HERO_HEALTH};
    enum game_request_kind request = GAME_REQUEST_NONE;
    for (int i = 0; i < TICKS_MAX; i++) {
        step_and_record(run, session, &record);
        request = session->rules->request(session->game).kind;
        if (request == GAME_REQUEST_NEXT_LEVEL || request == GAME_REQUEST_END) {
            break;
        }
    }
    bool ended = request == GAME_REQUEST_END;
    bool won = ended ? session->game->campaign->phase != PHASE_GAME_OVER
                     : request == GAME_REQUEST_NEXT_LEVEL;
    report(session, &record, won ? (ended ? "ending" : "finished") : (ended ? "died" : "stuck"));
    return won;
}

// "" for a mode that generates its levels.
static bool start(const struct run *run, struct session *session, const char *map)
{
    char path[PATH_MAX], why[SESSION_WHY_SIZE];
    snprintf(path, sizeof path, "%s", map);
    struct level_bundle bundle = {0}; // stays empty: nothing is shared or saved
    bool started = session_choose(session, &run->plan, why) == STATUS_OK &&
                   session_start(session, &run->plan, path, &bundle, why) == STATUS_OK;
    if (started && !session->game->campaign) {
        fputs("playthrough: that is no level of a campaign\n", stderr);
        return false;
    }
    return started;
}

static bool read_options(struct run *run, int count, char **words)
{
    static const struct option options[] = {{"mode", 1, NULL, 'm'},
                                            {"difficulty", 1, NULL, 'd'},
                                            {"players", 1, NULL, 'p'},
                                            {"seed", 1, NULL, 's'},
                                            {"depth", 1, NULL, 'D'},
                                            {"levels", 1, NULL, 'l'},
                                            {0}};
    for (int option; (option = getopt_long(count, words, "", options, NULL)) != -1;) {
        char *end = NULL;
        unsigned long long number = option == '?' ? 0 : strtoull(optarg, &end, 10);
        if (option == 'm') {
            run->plan.mode = optarg;
        } else if (!end || *end || end == optarg) {
            return false;
        } else if (option == 's') {
            run->plan.seed = number;
        } else if (option == 'D') {
            run->plan.depth = (uint32_t)number;
        } else {
            *(option == 'd'   ? &run->difficulty
              : option == 'p' ? &run->players
                              : &run->levels) = (int)number;
        }
    }
    return run->difficulty >= 0 && run->difficulty < DIFFICULTY_COUNT && run->players >= 1 &&
           run->players <= PLAYERS_MAX;
}

int main(int count, char **words)
{
    struct run run = {.plan = {.game = "raycaster", .mode = "campaign", .unseen = true},
                      .difficulty = DIFFICULTY_NORMAL,
                      .players = 1,
                      .levels = 1};
    if (!read_options(&run, count, words)) {
        fputs(USAGE, stderr);
        return 2;
    }
    int maps = count - optind;
    struct session last = {0};
    bool won = true;
    for (int i = 0; won && i < (maps ? maps : run.levels); i++, run.plan.depth++) {
        struct session session = {0};
        won = start(&run, &session, maps ? words[optind + i] : "");
        if (won && last.game) {
            session.rules->carry_over(session.game, last.game);
        }
        session_close(&last);
        last = session;
        won = won && play(&run, &last);
    }
    session_close(&last);
    return !won;
}
