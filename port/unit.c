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

static void begin(struct unit *unit, enum unit_kind kind, struct unit_choice choice)
{
    struct unit_loader *loader = &unit->loader;
    const char *mode = choice.mode ? choice.mode : unit->options->mode;
    unit_leave(unit);
    snprintf(loader->game, sizeof loader->game, "%s",
             choice.game ? choice.game : unit->options->game);
    snprintf(loader->mode, sizeof loader->mode, "%s", mode ? mode : "");
    snprintf(loader->map, sizeof loader->map, "%s", choice.map ? choice.map : "");
    unit->kind = kind;
    unit->told = (struct unit_news){0};
    unit->forming = (struct forming){0};
    unit->seen_tick = unit->seen_lag = 0;
    unit->paused = true; // so that its clocks start with the first advance
}

static enum exit_status load(struct unit *unit, struct unit_level *level, struct unit_choice choice,
                             bool together, char *why)
{
    const struct options *options = unit->options;
    struct session_plan plan = {.game = choice.game ? choice.game : options->game,
                                .mode = choice.mode ? choice.mode : options->mode,
                                .seed = together ? entropy_next() : 0,
                                .outgoing = &unit->loader.current.session,
                                .together = together,
                                .strict = options->strict};
    enum exit_status status = unit_level_open(level, &plan, choice.map, why);
    if (status == STATUS_OK) {
        status = session_take_pose(&level->session, options, why);
    }
    if (status != STATUS_OK) {
        unit_level_close(level);
    }
    return status;
}

// A new match begins as an inherited one does: from a roster, with only this unit in it.
static void found_match(struct unit *unit, struct unit_level *level)
{
    struct replica *replica = &unit->replica;
    replica->slot = 0;
    replica->roster.identity.id = entropy_next();
    replica->roster.terms = (struct match_terms){.round = 1, .level = level->label};
    struct member *member = &replica->roster.members[0];
    *member = replica->self;
    member->state = MEMBER_AWAY;
    member->fresh = true;
    member->key = entropy_next() | 1;
    unit_loader_show(&unit->loader, level);
}

static bool tend_level(struct unit *unit)
{
    if (unit_loader_tend(&unit->loader, &unit->replica, unit->kind == KIND_ALONE)) {
        return true;
    }
    char text[SESSION_WHY_SIZE + UNIT_TEXT_SIZE];
    snprintf(text, sizeof text, "Cannot play this match: %s", unit->loader.why);
    end(unit, text);
    return false;
}

// Alone, everything that either end has to say is said at once, so that time leaves no mark.
static void converse(struct unit *unit)
{
    struct replica *replica = &unit->replica;
    do {
        byte_queue_move(&unit->peer.inbox, &replica->outbox, SIZE_MAX);
        hub_read(&unit->hub, &unit->peer, unit->hub.beat);
        byte_queue_move(&replica->inbox, &unit->peer.outbox, SIZE_MAX);
        replica_read(replica);
        replica_play(replica, INT_MAX);
    } while (tend_level(unit) && replica->outbox.size > 0);
}

enum exit_status unit_play_alone(struct unit *unit, struct unit_choice choice,
                                 char why[SESSION_WHY_SIZE])
{
    struct unit_level level;
    enum exit_status status = load(unit, &level, choice, false, why);
    if (status == STATUS_OK) {
        begin(unit, KIND_ALONE, choice);
        found_match(unit, &level);
        memset(&unit->hub, 0, sizeof unit->hub);
        hub_open(&unit->hub, entropy_next);
        hub_inherit(&unit->hub, &unit->replica.roster, &unit->replica.history, 0);
        hub_accept(&unit->hub, &unit->peer, ADDRESS_LOOPBACK, FAREWELL_NONE);
        replica_connect(&unit->replica, ADDRESS_LOOPBACK);
        converse(unit);
    }
    return status;
}

enum exit_status unit_host(struct unit *unit, struct unit_choice choice, char why[SESSION_WHY_SIZE])
{
    struct unit_level level;
    enum exit_status status = load(unit, &level, choice, true, why);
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
        begin(unit, KIND_LINKED, choice);
        found_match(unit, &level);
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
    begin(unit, KIND_LINKED, choice);
    unit_link_join(&unit->link, address, clock_now());
}

// A bot's commands rest on the state alone, so that frames leave no mark on its match.
static void give_command(struct unit *unit)
{
    struct replica *replica = &unit->replica;
    struct game_view view = replica_view(replica);
    struct command command = view.forming;
    if (!unit->options->bot) {
        controls_take(unit->controls, &command);
        forming_finish(&unit->forming, &command);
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

static void advance_alone(struct unit *unit, int64_t now)
{
    int due = pace_advance(&unit->pace, now);
    for (; due > 0 && unit->kind == KIND_ALONE && !unit_is_over(unit); due--) {
        give_command(unit);
        converse(unit);
        hub_beat(&unit->hub, unit->hub.beat);
        converse(unit);
    }
    unit->playout.lag = FIXED_ONE - 1 - pace_fraction(&unit->pace);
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
    if (!tend_level(unit)) {
        return;
    }
    for (int due = pace_advance(&unit->pace, now); due > 0; due--) {
        give_command(unit);
    }
    unit_link_send(&unit->link);
}

void unit_advance(struct unit *unit, int64_t now, bool paused)
{
    if (unit->paused) {
        pace_start(&unit->pace, now);
    }
    unit->paused = paused && unit->kind == KIND_ALONE;
    unit->advanced_at = now;
    if (unit->kind == KIND_LINKED) {
        advance_linked(unit, now);
    } else if (unit->kind == KIND_ALONE && !paused) {
        advance_alone(unit, now);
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

bool unit_draw(struct unit *unit, const struct canvas *canvas)
{
    const struct session *session = unit_session(unit);
    if (!session->game) {
        return false;
    }
    struct game_view view = replica_view(&unit->replica);
    view.bare = unit->options->no_overlay;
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
    }
    session->rules->draw(session->game, &view, canvas);
    return true;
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
