// What a unit tells the screen and the log.
#include <inttypes.h>
#include <stdio.h>

#include "hal/clock.h"
#include "port/unit_state.h"

// Ticks that are this late are worth a word; the link is not given up until later.
#define UNEASY_SILENCE (INT64_C(700) * NS_PER_MS)

const struct roster *unit_roster(const struct unit *unit)
{
    return &unit->replica.roster;
}

const struct session *unit_session(const struct unit *unit)
{
    return &unit->loader.current.session;
}

const char *unit_map(const struct unit *unit)
{
    const struct unit_level *level = &unit->loader.current;
    return level->path[0] ? level->path : level->label.title;
}

const struct level_label *unit_label(const struct unit *unit)
{
    return &unit->loader.current.label;
}

const char *unit_title(const struct unit *unit)
{
    return unit_level_title(&unit->loader.current);
}

const char *unit_name(const struct unit *unit)
{
    int slot = unit->replica.slot;
    const char *given = slot == NO_SLOT ? "" : unit->replica.roster.members[slot].name;
    return given[0] ? given : unit->name;
}

static enum unit_phase phase_of(const struct unit *unit)
{
    const struct replica *replica = &unit->replica;
    if (unit->kind != KIND_LINKED) {
        return unit->kind == KIND_ALONE ? UNIT_ALONE : UNIT_ENDED;
    }
    if (replica->stage == REPLICA_PLAYING || unit_is_over(unit)) {
        return UNIT_PLAYING;
    }
    bool lost = unit->link.fd < 0 && !unit->link.relay && replica->slot != NO_SLOT;
    return lost ? UNIT_SEARCHING : UNIT_JOINING;
}

static void describe_joining(const struct unit *unit, struct unit_status *status)
{
    const struct replica *replica = &unit->replica;
    const struct download *download = &replica->download;
    const char *title = replica->roster.terms.level.title;
    char *text = status->text;
    if (download->active) {
        status->progress =
            download->size ? (int)(UINT64_C(100) * download->next.offset / download->size) : 0;
    }
    if (replica->slot == NO_SLOT) {
        snprintf(text, UNIT_TEXT_SIZE, "%s %s", unit->link.resolver ? "Looking up" : "Calling",
                 unit->link.address);
    } else if (replica->stage == REPLICA_NEEDS_LEVEL) {
        snprintf(text, UNIT_TEXT_SIZE, "%s %s", download->active ? "Getting" : "Loading",
                 title[0] ? title : "the map");
    } else {
        snprintf(text, UNIT_TEXT_SIZE, "Catching up with the match");
    }
}

struct unit_status unit_status(const struct unit *unit)
{
    const struct replica *replica = &unit->replica;
    const struct unit_link *link = &unit->link;
    struct unit_status status = {.phase = phase_of(unit),
                                 .progress = -1,
                                 .hosting = link->relay != NULL,
                                 .leading = unit->kind == KIND_LINKED &&
                                            replica->stage > REPLICA_JOINING &&
                                            roster_leader(&replica->roster) == replica->slot,
                                 .slot = replica->slot,
                                 .tick = replica->history.number,
                                 .ticks_played = replica->ticks_played,
                                 .levels = unit->loader.shown,
                                 .autosaves = unit->autosaves,
                                 .finished = unit_is_finished(unit),
                                 .resyncs = replica->resyncs,
                                 .lost_at = link->lost_at,
                                 .rank = link->rank};
    if (status.phase == UNIT_ENDED) {
        memcpy(status.text, unit->ending, sizeof status.text);
    } else if (status.phase == UNIT_JOINING) {
        describe_joining(unit, &status);
    } else if (status.phase == UNIT_SEARCHING) {
        snprintf(status.text, sizeof status.text, "%s: looking for the others",
                 link->host_left ? "The host has left" : "Connection lost");
    } else if (link->fd >= 0 && unit->advanced_at - link->heard_at > UNEASY_SILENCE) {
        snprintf(status.text, sizeof status.text, "Waiting for the network");
    }
    return status;
}

// Notes `now` as told, and returns whether it has just become true.
static bool has_begun(bool *told, bool now)
{
    bool begun = now && !*told;
    *told = now;
    return begun;
}

static bool tell_of_self(struct unit *unit, struct unit_news *news)
{
    char *line = news->line;
    const struct replica *replica = &unit->replica;
    struct unit_told *told = &unit->told;
    struct unit_status status = unit_status(unit);
    char endpoint[ENDPOINT_TEXT_SIZE];
    bool downloading = replica->download.active && replica->stage == REPLICA_NEEDS_LEVEL;
    if (has_begun(&told->searching, status.phase == UNIT_SEARCHING) ||
        has_begun(&told->downloading, downloading)) {
        memcpy(line, status.text, UNIT_TEXT_SIZE);
    } else if (has_begun(&told->hosting, status.hosting)) {
        snprintf(line, UNIT_TEXT_SIZE, "Hosting on %s",
                 socket_describe(unit->link.listening, endpoint));
    } else if (told->resyncs < status.resyncs) {
        told->resyncs++;
        snprintf(line, UNIT_TEXT_SIZE, "Out of step at tick %" PRIu32 ": resync", status.tick);
    } else if (has_begun(&told->playing, status.phase == UNIT_PLAYING)) {
        snprintf(line, UNIT_TEXT_SIZE, "Playing %s as %s", unit_title(unit), unit_name(unit));
        snprintf(news->detail, sizeof news->detail, ", slot %d, from tick %" PRIu32, status.slot,
                 status.tick);
    } else {
        return false;
    }
    return true;
}

// Of one and the same player. NULL if nothing has happened that the others would care about.
static const char *change_in(enum member_state was, enum member_state is)
{
    if (is == MEMBER_HERE && was != MEMBER_HERE) {
        return was == MEMBER_AWAY ? "is back" : "joined";
    }
    return is == MEMBER_AWAY && was == MEMBER_HERE ? "dropped out" : NULL;
}

bool unit_next_news(struct unit *unit, struct unit_news *news)
{
    news->detail[0] = '\0';
    if (unit->told.went_back) {
        unit->told.went_back = false;
        snprintf(news->line, sizeof news->line, "Loaded");
        snprintf(news->detail, sizeof news->detail, ": back to tick %" PRIu32,
                 unit->told.went_back_to);
        return true;
    }
    if (unit->kind != KIND_LINKED) {
        return false;
    }
    if (tell_of_self(unit, news)) {
        return true;
    }
    unit->told.has_played |= unit->replica.has_state;
    for (int slot = 0; slot < PLAYERS_MAX; slot++) {
        struct member was = unit->told.members[slot];
        const struct member *is = &unit->replica.roster.members[slot];
        bool gone = was.state != MEMBER_NONE && strcmp(was.name, is->name) != 0;
        const char *change = gone ? "left" : change_in(was.state, is->state);
        unit->told.members[slot] = gone ? (struct member){0} : *is;
        if (change && slot != unit->replica.slot && unit->told.has_played) {
            snprintf(news->line, sizeof news->line, "%s %s", gone ? was.name : is->name, change);
            return true;
        }
    }
    return false;
}
