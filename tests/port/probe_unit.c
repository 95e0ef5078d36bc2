// A real unit with a scripted person at its controls, and a window into its deathmatch. It prints
// what it sees, for test_unit.py to judge.
//
// Usage: probe_unit SCRIPT [warren's options]
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#include "engine/games/raycaster/raycaster.h"
#include "hal/clock.h"
#include "port/unit.h"
#include "tests/support/pads.h"

enum { LEG_FRAMES = 20, LEGS = 16, HITS_WANTED = 12, MOUSE_COUNTS_PER_TURN = 4096 };

static struct probe {
    const char *script;
    struct unit *unit;
    struct pads pads;
    struct game_interface spy;
    const struct game_interface *real;
    struct game *game;
    int frame;

    // What the last frame showed.
    int slot, other;
    double x, y, heading, other_x, other_y;
    int64_t moment;

    bool aimed[1024]; // by sequence number: the command was shown hitting
    int hits_shown, hits_counted;
    int answered, unanswered, pulled_back, still_frames;
} probe;

static bool runs(const char *script)
{
    return strcmp(probe.script, script) == 0;
}

static double cells(fixed value)
{
    return (double)value / FIXED_ONE;
}

static double along(double x, double y, double heading)
{
    return x * cos(heading) + y * sin(heading);
}

static void look(struct game *game, const struct game_view *view, const struct canvas *canvas)
{
    (void)canvas;
    const struct deathmatch *match = &game->state.match;
    struct fighter self = fighter_predict(game, view);
    bool fires = fighter_obey(game, view->player, &self, &view->forming, view->fraction).fired;
    probe.game = game;
    probe.slot = view->player;
    probe.other = !view->player;
    probe.x = cells(self.body.pose.at.x);
    probe.y = cells(self.body.pose.at.y);
    probe.heading = self.body.pose.heading * M_PI_2 / ANGLE_QUARTER;
    struct point at = fighter_seen_at(match, probe.other, (struct moment){0, view->lag});
    probe.other_x = cells(at.x);
    probe.other_y = cells(at.y);
    int64_t moment = (int64_t)game->state.tick * 256 - view->lag;
    probe.still_frames += moment <= probe.moment && match->in_play == 3;
    probe.moment = moment;

    double x = probe.other_x - probe.x, y = probe.other_y - probe.y;
    probe.aimed[view->forming.sequence % COUNT_OF(probe.aimed)] =
        fires && is_fighting(match, probe.other) && along(x, y, probe.heading) > 0 &&
        fabs(along(x, y, probe.heading + M_PI_2)) < cells(FIGHTER_RADIUS);
}

static void step(struct game *game, const struct tick *tick)
{
    struct deathmatch *match = &game->state.match;
    const struct fighter *target = &match->fighters[probe.other];
    bool shown = false;
    for (int i = 0; i < tick->command_count; i++) {
        const struct command *command = &tick->commands[i];
        bool died_first =
            !target->alive || target->since_change < (int)(tick->number - command->seen_tick);
        shown |= command->player == probe.slot && !died_first &&
                 probe.aimed[command->sequence % COUNT_OF(probe.aimed)];
    }
    int before = target->health + target->shield;
    probe.real->step(game, tick);
    probe.hits_shown += shown;
    probe.hits_counted += shown && (target->health + target->shield < before ||
                                    (target->since_hurt <= 1 && target->since_pickup <= 1));
    if (runs("drift") && probe.frame > 10) {
        match->fighters[probe.slot].deaths += 100;
        probe.script = "watch";
    }
}

static struct game_request request(const struct game *game)
{
    bool early = runs("hurry") && game->state.match.clock >= TICKS_PER_SECOND;
    return early ? (struct game_request){GAME_REQUEST_NEXT_LEVEL} : probe.real->request(game);
}

// These two take the place of the library's.
int module_open(struct module *module, const char *path, int signature, int version, char *why,
                size_t why_size)
{
    snprintf(why, why_size, "%s %d %d", path, signature, version);
    *module = (struct module){.table = &probe.spy};
    return 0;
}

void module_close(struct module *module)
{
    *module = (struct module){0};
}

static void hold(int key, bool down)
{
    pads_send(&probe.pads, INPUT_KEY, PADS_FIRST, key, down);
}

static void face(double x, double y)
{
    double turns =
        remainder(atan2(y - probe.y, x - probe.x) - probe.heading, 2 * M_PI) / (2 * M_PI);
    pads_send(&probe.pads, INPUT_MOTION, PADS_FIRST, REL_X, (int)(turns * MOUSE_COUNTS_PER_TURN));
}

static void play_frame(void)
{
    usleep(1000000 / TICKS_PER_SECOND);
    unit_advance(probe.unit, clock_now(), false);
    unit_draw(probe.unit, NULL, false);
    for (struct unit_news news; unit_next_news(probe.unit, &news);) {
        printf("%s%s\n", news.line, news.detail);
    }
    struct unit_status status = unit_status(probe.unit);
    probe.frame += status.phase == UNIT_PLAYING || status.phase == UNIT_ALONE;
    if (status.phase == UNIT_ENDED) {
        puts(status.text);
        _exit(1);
    }
    if (status.text[0]) {
        printf("frame: %s (%d)\n", status.text, status.progress);
    }
}

static void walk_a_leg(int key, int direction)
{
    hold(key, true);
    for (int i = 0; i < LEG_FRAMES; i++) {
        double x = probe.x, y = probe.y;
        if (i == LEG_FRAMES - 5) {
            hold(key, false);
        }
        play_frame();
        double progress = direction * along(probe.x - x, probe.y - y, probe.heading);
        probe.answered += i == 0 && progress > 0;
        probe.unanswered += i == 0 && progress <= 0;
        probe.pulled_back += progress < -0.001;
    }
}

static void duel(void)
{
    while (!probe.game || probe.game->state.match.in_play != 3) {
        play_frame();
    }
    int first_frame = probe.frame;
    double middle = probe.game->level.grid.width / 2.0;
    while (hypot(middle - probe.x, middle - probe.y) > 1) {
        face(middle, middle);
        hold(KEY_W, true);
        play_frame();
    }
    hold(KEY_W, false);
    for (int i = 0; i < 3; i++) {
        play_frame();
    }
    for (int leg = 0; leg < LEGS; leg++) {
        walk_a_leg(leg % 2 ? KEY_S : KEY_W, leg % 2 ? -1 : 1);
    }
    printf("answered %d unanswered %d pulled back %d\n", probe.answered, probe.unanswered,
           probe.pulled_back);
    hold(KEY_SPACE, true);
    while (probe.hits_shown < HITS_WANTED) {
        face(probe.other_x, probe.other_y);
        play_frame();
    }
    printf("hits shown %d counted %d\n", probe.hits_shown, probe.hits_counted);
    printf("others stood still in %d of %d frames\n", probe.still_frames,
           probe.frame - first_frame);
}

static void tell_scores(void)
{
    static int told[3];
    bool changed = false;
    for (int slot = 0; probe.game && slot < COUNT_OF(told); slot++) {
        changed |= told[slot] != probe.game->state.match.fighters[slot].frags;
        told[slot] = probe.game->state.match.fighters[slot].frags;
    }
    if (changed) {
        printf("scores %d %d %d\n", told[0], told[1], told[2]);
    }
}

static void watch(void)
{
    while (!unit_is_over(probe.unit)) {
        play_frame();
        tell_scores();
        if (runs("bounce") && unit_roster(probe.unit)->members[1].state == MEMBER_HERE) {
            unit_lock(probe.unit, true);
            unit_kick(probe.unit, 1);
        }
    }
    printf("map %s\n", unit_map(probe.unit));
    printf("tick %" PRIu32 " hash %016" PRIx64 "\n", unit_status(probe.unit).tick,
           probe.real->hash(probe.game));
}

int main(int argc, char **argv)
{
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    struct options options;
    if (argc < 2 || !options_parse(&options, argc - 1, argv + 1)) {
        return STATUS_USAGE;
    }
    probe.script = argv[1];
    options.bot &= !runs("duel");
    probe.real = entryPoint();
    probe.spy = *probe.real;
    probe.spy.draw = look;
    probe.spy.step = step;
    probe.spy.request = request;
    probe.pads = pads_open(NULL);
    pads_plug(&probe.pads, PADS_FIRST, pads_keyboard());
    controls_set_mode(probe.pads.controls, CONTROLS_PLAY);

    probe.unit = unit_open(&options, probe.pads.controls, "Probe", "");
    struct unit_choice choice = {.map = options.map};
    char why[SESSION_WHY_SIZE];
    if (options.join) {
        unit_join(probe.unit, options.join, choice);
    } else if ((options.host ? unit_host : unit_play_alone)(probe.unit, choice, why) != STATUS_OK) {
        return STATUS_FAILED;
    }
    (runs("duel") ? duel : watch)();
    unit_close(probe.unit);
    controls_close(probe.pads.controls);
    return STATUS_OK;
}
