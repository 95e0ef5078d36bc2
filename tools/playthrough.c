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
#include "tools/stopwatch.h"

enum { TICKS_MAX = 30 * 60 * TICKS_PER_SECOND, LAG_MAX = 30 };

static const char USAGE[] = "usage: playthrough [--mode NAME] [--difficulty 0-2] [--players N]\n"
                            "                   [--lag 0-30] [--seed N] [--depth N] [--levels N]\n"
                            "                   [--stopwatch play|state] [MAP...]\n";

struct run {
    struct session_plan plan;
    int difficulty, players, levels;
    int lag; // ticks from a command's making to its tick: a slow network, or a person's reflexes
    struct stopwatch *stopwatch; // or NULL
    uint32_t tick;
    int waiting;
    struct command sent[PLAYERS_MAX][LAG_MAX + 1]; // oldest first
};

// Of the first player.
struct record {
    int64_t walked;
    int ticks, harm, least_health, shots;
};

// The bot would take the first that is offered.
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
    struct command due[PLAYERS_MAX];
    struct command ahead[LAG_MAX + 1];
    struct game_view shown = {
        .unconfirmed = ahead, .unconfirmed_count = run->waiting, .fraction = FIXED_ONE / 2};
    int count = 0;
    for (int who = 0; who < run->players; who++) {
        struct command *sent = run->sent[who];
        struct game_view view = {
            .player = who, .unconfirmed = sent, .unconfirmed_count = run->waiting};
        sent[run->waiting] =
            (struct command){.sequence = run->tick, .seen_tick = run->tick, .player = (uint8_t)who};
        session->rules->bot(session->game, &view, &sent[run->waiting]);
        if (who == 0) {
            memcpy(ahead, sent, sizeof ahead);
            shown.forming = sent[run->waiting];
        }
        if (run->waiting == run->lag) {
            due[count] = sent[0];
            choose_difficulty(run, session->game->campaign, &due[count++]);
            memmove(sent, sent + 1, (size_t)run->lag * sizeof *sent);
        }
    }
    run->waiting += run->waiting < run->lag;
    uint16_t present = (uint16_t)((1 << run->players) - 1);
    struct tick tick = {++run->tick, present, count, due, 0};
    if (run->stopwatch) {
        stopwatch_step(run->stopwatch, session, &shown, &tick);
    } else {
        session->rules->step(session->game, &tick);
    }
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

// Returns false if it is not a number from `least` to `most`.
static bool read_number(const char *text, uint64_t least, uint64_t most, uint64_t *number)
{
    char *end;
    *number = strtoull(text, &end, 10);
    return end != text && !*end && *number >= least && *number <= most;
}

static bool read_options(struct run *run, int count, char **words)
{
    enum { DIFFICULTY, PLAYERS, LAG, SEED, DEPTH, LEVELS, MODE, STOPWATCH };
    static const struct option options[] = {{"difficulty", 1, NULL, DIFFICULTY},
                                            {"players", 1, NULL, PLAYERS},
                                            {"lag", 1, NULL, LAG},
                                            {"seed", 1, NULL, SEED},
                                            {"depth", 1, NULL, DEPTH},
                                            {"levels", 1, NULL, LEVELS},
                                            {"mode", 1, NULL, MODE},
                                            {"stopwatch", 1, NULL, STOPWATCH},
                                            {0}};
    static const uint64_t least[MODE] = {[PLAYERS] = 1, [LEVELS] = 1};
    static const uint64_t most[MODE] = {DIFFICULTY_HARD, PLAYERS_MAX, LAG_MAX,
                                        UINT64_MAX,      INT_MAX,     INT_MAX};
    uint64_t numbers[MODE] = {[DIFFICULTY] = DIFFICULTY_NORMAL, [PLAYERS] = 1, [LEVELS] = 1};
    for (int i; (i = getopt_long(count, words, "", options, NULL)) != -1;) {
        if (i == MODE) {
            run->plan.mode = optarg;
        } else if (i == STOPWATCH && !run->stopwatch && (run->stopwatch = stopwatch_open(optarg))) {
            run->plan.unseen = false;
        } else if (i > MODE || !read_number(optarg, least[i], most[i], &numbers[i])) {
            return false;
        }
    }
    run->difficulty = (int)numbers[DIFFICULTY];
    run->players = (int)numbers[PLAYERS];
    run->lag = (int)numbers[LAG];
    run->levels = (int)numbers[LEVELS];
    run->plan.seed = numbers[SEED];
    run->plan.depth = (uint32_t)numbers[DEPTH];
    return true;
}

int main(int count, char **words)
{
    struct run run = {.plan = {.game = "raycaster", .mode = "campaign", .unseen = true}};
    if (!read_options(&run, count, words)) {
        fputs(USAGE, stderr);
        return 2;
    }
    int maps = count - optind;
    struct session last = {0};
    bool won = true;
    for (int i = 0; won && i < (maps ? maps : run.levels); i++) {
        struct session session = {0};
        run.plan.outgoing = &last;
        won = start(&run, &session, maps ? words[optind + i] : "");
        if (won && last.game) {
            session.rules->carry_over(session.game, last.game);
        }
        session_close(&last);
        last = session;
        won = won && play(&run, &last);
        run.plan.depth++;
        run.plan.seed++;
    }
    session_close(&last);
    stopwatch_close(run.stopwatch);
    return !won;
}
