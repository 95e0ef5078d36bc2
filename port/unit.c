// Beginning, playing and ending a match.
#include "port/unit.h"

#include <stdio.h>
#include <stdlib.h>

#include "engine/maths/integer.h"
#include "hal/clock.h"
#include "hal/entropy.h"
#include "port/unit_state.h"

// However slow the display, ticks are played often enough that none is taken for a stall.
#define ALONE_POLL (INT64_C(100) * NS_PER_MS)
// Joining takes several round trips, and none should have to wait for a frame.
#define JOINING_POLL (INT64_C(4) * NS_PER_MS)

static void choose_name(char name[ROSTER_NAME_SIZE], const char *wanted)
{
    static const char *const plants[] = {
        "Clover",  "Sorrel", "Thistle", "Bramble", "Nettle", "Rowan",  "Yarrow", "Teasel",
        "Burdock", "Fennel", "Tansy",   "Vetch",   "Madder", "Borage", "Catkin", "Bracken"};
    uint64_t random = entropy_next();
    snprintf(name, ROSTER_NAME_SIZE, "%s %d", plants[random % COUNT_OF(plants)],
             (int)(10 + (random >> 32) % 90));
    if (wanted[0]) {
        message_set_text(name, ROSTER_NAME_SIZE, wanted, strlen(wanted));
    }
}

static void open_replica(struct unit *unit)
{
    struct member self = {0};
    memcpy(self.name, unit->name, sizeof self.name);
    replica_open(&unit->replica, &self);
    unit->replica.has_end = unit->options->has_until;
    unit->replica.end = unit->options->until;
}

struct unit *unit_open(const struct options *options, struct controls *controls, const char *name,
                       const char *maps_folder)
{
    struct unit *unit = calloc(1, sizeof *unit);
    if (unit) {
        unit->options = options;
        unit->controls = controls;
        choose_name(unit->name, name);
        snprintf(unit->loader.maps_folder, sizeof unit->loader.maps_folder, "%s", maps_folder);
        open_replica(unit);
        unit_link_open(&unit->link, &unit->replica, &options->link);
    }
    return unit;
}

static void end(struct unit *unit, const char *why)
{
    char ending[UNIT_TEXT_SIZE];
    message_set_text(ending, sizeof ending, why, strlen(why));
    unit_link_close(&unit->link);
    unit_loader_stop(&unit->loader);
    unit_forget_bookmarks(unit);
    replica_close(&unit->replica);
    open_replica(unit);
    memcpy(unit->ending, ending, sizeof ending);
    unit->kind = KIND_NONE;
}

void unit_leave(struct unit *unit)
{
    end(unit, "");
}

void unit_close(struct unit *unit)
{
    if (unit) {
        unit_leave(unit);
        unit_loader_close(&unit->loader);
        free(unit);
    }
}

static struct unit_choice complete(const struct unit *unit, struct unit_choice choice)
{
    const struct options *options = unit->options;
    choice.game = choice.game ? choice.game : options->game;
    if (!choice.mode && strcmp(choice.game, options->game) == 0) {
        choice.mode = options->mode;
    }
    return choice;
}

static uint64_t draw_seed(const struct options *options, bool together)
{
    bool fixed_seed = options->has_seed || (!together && options_are_scripted(options));
    return fixed_seed ? options->seed : entropy_next();
}

void unit_begin(struct unit *unit, enum unit_kind kind, struct unit_choice choice)
{
    struct unit_loader *loader = &unit->loader;
    choice = complete(unit, choice);
    unit_leave(unit);
    snprintf(loader->game, sizeof loader->game, "%s", choice.game);
    snprintf(loader->mode, sizeof loader->mode, "%s", choice.mode ? choice.mode : "");
    snprintf(loader->map, sizeof loader->map, "%s", choice.map ? choice.map : "");
    loader->seed = draw_seed(unit->options, true);
    loader->restarts = kind == KIND_LINKED || options_are_scripted(unit->options);
    unit->kind = kind;
    unit->told = (struct unit_told){0};
    unit->forming = (struct forming){0};
    unit->seen_tick = unit->seen_lag = 0;
    unit->was_in_menus = false;
    unit->paused = true; // so that its clocks start with the first advance
}

enum exit_status unit_load(struct unit *unit, struct unit_level *level, struct unit_choice choice,
                           bool together, char why[SESSION_WHY_SIZE])
{
    const struct options *options = unit->options;
    choice = complete(unit, choice);
    struct session_plan plan = {.game = choice.game,
                                .mode = choice.mode,
                                .seed = draw_seed(options, together),
                                .outgoing = &unit->loader.current.session,
                                .together = together,
                                .to_be_saved = options->resume || !options_are_scripted(options),
                                .strict = options->strict};
    enum exit_status status = unit_level_open(level, &plan, choice.map, why);
    if (status == STATUS_OK && unit->loader.shown == 0) { // --pose is a place in the first level
        status = session_take_pose(&level->session, options, why);
    }
    if (status != STATUS_OK) {
        unit_level_close(level);
    }
    return status;
}

// A new match begins as an inherited one does: from a roster.
void unit_found_match(struct unit *unit)
{
    struct replica *replica = &unit->replica;
    replica_close(replica);
    open_replica(unit);
    replica->slot = 0;
    replica->roster.identity.id = entropy_next();
    replica->roster.terms = (struct match_terms){.round = 1, .level = unit->loader.current.label};
    struct member *member = &replica->roster.members[0];
    *member = replica->self;
    member->state = MEMBER_AWAY;
    member->fresh = true;
    member->key = entropy_next() | 1;
}

bool unit_tend_level(struct unit *unit)
{
    bool alone = unit->kind == KIND_ALONE;
    if (unit_loader_tend(&unit->loader, &unit->replica, alone)) {
        return true;
    }
    char text[SESSION_WHY_SIZE + UNIT_TEXT_SIZE];
    snprintf(text, sizeof text, "Cannot play %s: %s", alone ? "the next level" : "this match",
             unit->loader.why);
    end(unit, text);
    return false;
}

enum exit_status unit_host(struct unit *unit, struct unit_choice choice, char why[SESSION_WHY_SIZE])
{
    struct unit_level level;
    enum exit_status status = unit_load(unit, &level, choice, true, why);
    if (status != STATUS_OK) {
        return status;
    }
    if (unit->link.relay) {
        unit_leave(unit);
    }
    struct relay *relay;
    struct endpoint endpoint = link_options_endpoint(&unit->options->link);
    int error = relay_open(&relay, &endpoint, &unit->options->link);
    if (error == 0) {
        unit_begin(unit, KIND_LINKED, choice);
        unit_loader_show(&unit->loader, &level);
        unit_found_match(unit);
        error = unit_link_host(&unit->link, relay, endpoint, clock_now());
        unit->kind = error == 0 ? KIND_LINKED : KIND_NONE;
    }
    unit_level_close(&level);
    if (error < 0) {
        char text[ENDPOINT_TEXT_SIZE];
        snprintf(why, SESSION_WHY_SIZE, "cannot listen on %s: %s", socket_describe(endpoint, text),
                 strerror(-error));
        fprintf(stderr, "warren: %s\n", why);
    }
    return error < 0 ? STATUS_FAILED : STATUS_OK;
}

void unit_join(struct unit *unit, const char *address, struct unit_choice choice)
{
    unit_begin(unit, KIND_LINKED, choice);
    unit_link_join(&unit->link, address, clock_now());
}

// Y and Start are the launcher's, so a game sees Start only as the sign that it is open. Alone,
// ticks stop meanwhile, so the first command afterwards has it.
static void mark_menus(const struct unit *unit, struct command *command)
{
    command->buttons &= ~(BUTTON_Y | BUTTON_START);
    if (unit->in_menus || unit->was_in_menus) {
        command_hold_only(command, BUTTON_START);
    }
}

// A bot's commands rest on the state alone, so that frames leave no mark on its match.
void unit_give_command(struct unit *unit)
{
    struct replica *replica = &unit->replica;
    struct game_view view = replica_view(replica);
    struct command command = view.forming;
    if (!unit->options->bot) {
        if (!unit->was_in_menus) { // or a press that follows the menu at once would be lost
            controls_take(unit->controls, &command);
        }
        forming_finish(&unit->forming, &command);
        mark_menus(unit, &command);
        unit->was_in_menus = false;
        command.seen_tick = unit->seen_tick;
        command.seen_lag = unit->seen_lag;
    }
    if (replica_wants_command(replica)) {
        if (unit->options->bot) {
            replica->rules->bot(replica->game, &view, &command);
        }
        replica_command(replica, &command);
    }
}

static void advance_linked(struct unit *unit, int64_t now)
{
    struct replica *replica = &unit->replica;
    unit_link_receive(&unit->link, now);
    if (unit->link.failure[0] && !unit_is_over(unit)) {
        end(unit, unit->link.failure);
        return;
    }
    if (replica->stage == REPLICA_PLAYING) {
        replica_play(replica, playout_advance(&unit->playout, now, replica->waiting));
    } else {
        playout_start(&unit->playout, now);
    }
    if (!unit_tend_level(unit)) {
        return;
    }
    for (int due = pace_advance(&unit->pace, now); due > 0; due--) {
        unit_give_command(unit);
    }
    unit_link_send(&unit->link);
}

void unit_advance(struct unit *unit, int64_t now, bool paused)
{
    if (unit->paused) {
        pace_start(&unit->pace, now);
    }
    unit->paused = paused && unit->kind == KIND_ALONE;
    unit->in_menus = paused;
    unit->was_in_menus |= unit->paused;
    unit->advanced_at = now;
    if (unit->kind == KIND_LINKED) {
        advance_linked(unit, now);
    } else if (unit->kind == KIND_ALONE && !paused) {
        unit_advance_alone(unit, now);
    }
}

int64_t unit_deadline(const struct unit *unit)
{
    if (unit->kind != KIND_LINKED) {
        return unit->kind == KIND_NONE || unit->paused ? INT64_MAX : unit->advanced_at + ALONE_POLL;
    }
    bool joining = unit->replica.stage != REPLICA_PLAYING && unit->link.fd >= 0;
    return joining ? unit->advanced_at + JOINING_POLL : pace_next(&unit->pace);
}

bool unit_draw(struct unit *unit, const struct canvas *canvas, bool bare)
{
    const struct session *session = unit_session(unit);
    if (!session->game) {
        return false;
    }
    struct game_view view = replica_view(&unit->replica);
    view.bare = bare;
    view.keyboard = controls_on_keyboard(unit->controls);
    view.lag = (uint8_t)(unit->playout.lag >> 8);
    view.fraction = pace_fraction(&unit->pace);
    unit->seen_tick = view.forming.seen_tick;
    unit->seen_lag = view.forming.seen_lag = view.lag;
    // A command that will not be taken must not be shown either.
    if (replica_wants_command(&unit->replica) && unit->options->bot) {
        session->rules->bot(session->game, &view, &view.forming);
    } else if (replica_wants_command(&unit->replica)) {
        controls_peek(unit->controls, &view.forming);
        forming_show(&unit->forming, &view.forming);
        mark_menus(unit, &view.forming);
    }
    unit->drawn = view;
    session->rules->draw(session->game, &view, canvas);
    return true;
}

int unit_listen(struct unit *unit, struct sound_request requests[SOUND_REQUESTS_MAX])
{
    const struct session *session = unit_session(unit);
    if (!session->game || !session->rules->listen) {
        return 0;
    }
    int count = session->rules->listen(session->game, &unit->drawn, requests);
    return int_clamp(count, 0, SOUND_REQUESTS_MAX);
}

bool unit_is_over(const struct unit *unit)
{
    return replica_has_ended(&unit->replica);
}

void unit_kick(struct unit *unit, int slot)
{
    replica_send(&unit->replica, &(struct message){.type = MESSAGE_KICK, .slot = slot});
}

void unit_lock(struct unit *unit, bool locked)
{
    replica_send(&unit->replica, &(struct message){.type = MESSAGE_LOCK, .flag = locked});
}

void unit_set_succession(struct unit *unit, struct unit_succession succession)
{
    unit->link.succession = succession;
}

void unit_suggest(struct unit *unit, uint32_t address, uint16_t port)
{
    unit_link_suggest(&unit->link, (struct endpoint){address, port});
}
