#include "engine/match/hub_seats.h"

#include <stdio.h>

// So long, a slot is safe even from a newcomer to a full match: its owner may be changing hosts.
enum { SLOT_SAFE_BEATS = 5 * TICKS_PER_SECOND };

void hub_send(struct peer *peer, const struct message *message)
{
    if (!message_write(&peer->outbox, message)) {
        peer->outbox.capacity = peer->outbox.size = 0;
    }
}

void hub_broadcast(struct hub *hub, enum peer_stage stage, const struct message *message)
{
    for (int slot = 0; slot < PLAYERS_MAX; slot++) {
        struct peer *peer = hub->seats[slot].peer;
        if (peer && peer->stage >= stage) {
            hub_send(peer, message);
        }
    }
}

void hub_publish_terms(struct hub *hub)
{
    hub_broadcast(hub, PEER_LOADING,
                  &(struct message){.type = MESSAGE_TERMS, .terms = hub->roster.terms});
}

static void send_members(const struct hub *hub, struct peer *peer, unsigned slots)
{
    for (int slot = 0; slot < PLAYERS_MAX; slot++) {
        if (slots >> slot & 1) {
            struct message message = {
                .type = MESSAGE_MEMBER, .slot = slot, .member = hub->roster.members[slot]};
            message.member.key = hub->seats[peer->slot].keys[slot];
            hub_send(peer, &message);
        }
    }
}

// Once a beat, so that however fast some come and go, the rest get little more to read.
void hub_publish_members(struct hub *hub)
{
    for (int slot = 0; slot < PLAYERS_MAX && hub->unpublished; slot++) {
        if (hub->seats[slot].peer) {
            send_members(hub, hub->seats[slot].peer, hub->unpublished);
        }
    }
    hub->unpublished = 0;
}

struct peer *hub_reference(const struct hub *hub)
{
    int slot = hub->roster.terms.reference;
    return slot == NO_SLOT ? NULL : hub->seats[slot].peer;
}

static void tell(const struct hub *hub, int slot, const char *what)
{
    if (hub->tell) {
        hub->tell(slot, &hub->roster.members[slot], what);
    }
}

static uint32_t age(const struct hub *hub, int slot)
{
    return hub->beat - hub->seats[slot].since;
}

static void start(struct hub *hub, struct peer *peer, bool from_snapshot)
{
    peer->stage = PEER_STARTING;
    peer->start_tick = hub->history.number;
    sequencer_expect(&hub->sequencer, peer->slot, hub->history.last[peer->slot].sequence + 1);
    hub_send(peer, &(struct message){
                       .type = MESSAGE_START, .flag = from_snapshot, .history = hub->history});
}

void hub_start_waiting(struct hub *hub)
{
    struct peer *reference = hub_reference(hub);
    if (reference && reference->stage == PEER_WAITING) {
        start(hub, reference, false);
    }
    for (int slot = 0; slot < PLAYERS_MAX && reference && reference->stage == PEER_READY; slot++) {
        struct peer *peer = hub->seats[slot].peer;
        if (peer && peer->stage == PEER_WAITING) {
            start(hub, peer, true);
            // It lies between the same two ticks in the reference's stream as START in the peer's.
            hub_send(reference, &(struct message){.type = MESSAGE_SAVE, .slot = slot});
        }
    }
}

// The longest present of those who are in step, or failing that, of all.
static void choose_reference(struct hub *hub)
{
    int best = NO_SLOT;
    int64_t best_claim = -1;
    for (int slot = 0; slot < PLAYERS_MAX; slot++) {
        struct peer *peer = hub->seats[slot].peer;
        int64_t claim = peer ? (int64_t)(peer->stage == PEER_READY) << 32 | age(hub, slot) : -1;
        if (claim > best_claim) {
            best = slot;
            best_claim = claim;
        }
        if (peer && peer->stage == PEER_STARTING) {
            peer->stage = PEER_WAITING; // its snapshot went with the old reference
        }
    }
    hub->roster.terms.reference = (uint8_t)best;
    hub_publish_terms(hub);
    hub_start_waiting(hub);
}

void hub_vacate(struct hub *hub, int slot)
{
    hub->roster.members[slot] = (struct member){0};
    hub->unpublished |= 1U << slot;
}

void hub_dismiss(struct hub *hub, struct peer *peer, enum farewell farewell)
{
    if (peer->stage == PEER_CLOSED) {
        return;
    }
    if (farewell != FAREWELL_NONE) {
        hub_send(peer, &(struct message){.type = MESSAGE_BYE, .farewell = farewell});
    }
    bool seated = peer->stage != PEER_GREETED;
    peer->stage = PEER_CLOSED;
    if (!seated) {
        return;
    }
    int slot = peer->slot;
    struct member *member = &hub->roster.members[slot];
    tell(hub, slot, farewell_text(farewell));
    sequencer_unseat(&hub->sequencer, slot);
    hub->seats[slot].peer = NULL;
    hub->seats[slot].since = hub->beat;
    hub->roster.pings[slot] = 0;
    member->state = MEMBER_AWAY;
    hub->unpublished |= 1U << slot;

    // One who has never played has no score to come back to.
    bool may_return = farewell == FAREWELL_NONE || farewell == FAREWELL_BEHIND;
    if (farewell != FAREWELL_REPLACED && slot != hub->roster.identity.host &&
        (!may_return || member->fresh)) {
        hub_vacate(hub, slot);
    }
    if (slot == hub->roster.terms.reference) {
        choose_reference(hub);
    }
}

static bool proves_slot(const struct hub *hub, const struct message *hello)
{
    int slot = hello->slot;
    int host = hub->roster.identity.host;
    return slot != NO_SLOT && hub->roster.members[slot].state != MEMBER_NONE &&
           hello->member.key == hub->seats[slot].keys[host == NO_SLOT ? slot : host];
}

// The lowest that is free, or else the one whose owner has been away longest.
static int find_slot(const struct hub *hub)
{
    int best = NO_SLOT;
    for (int slot = 0; slot < PLAYERS_MAX; slot++) {
        int state = hub->roster.members[slot].state;
        if (state == MEMBER_NONE) {
            return slot;
        }
        if (state == MEMBER_AWAY && slot != hub->roster.identity.host &&
            age(hub, slot) >= (best == NO_SLOT ? SLOT_SAFE_BEATS : age(hub, best))) {
            best = slot;
        }
    }
    return best;
}

static bool is_name_taken(const struct hub *hub, const char *name)
{
    for (int slot = 0; slot < PLAYERS_MAX; slot++) {
        if (strcmp(hub->roster.members[slot].name, name) == 0) {
            return true;
        }
    }
    return false;
}

static void enrol(struct hub *hub, int slot, const char *wanted)
{
    hub_vacate(hub, slot);
    struct member member = {.fresh = true};
    char stem[ROSTER_NAME_SIZE - 4];
    wanted = wanted[0] ? wanted : "Player";
    message_set_text(member.name, sizeof member.name, wanted, strlen(wanted));
    message_set_text(stem, sizeof stem, wanted, strlen(wanted));
    for (uint8_t number = 2; is_name_taken(hub, member.name); number++) {
        snprintf(member.name, sizeof member.name, "%s %d", stem, number);
    }
    hub->roster.members[slot] = member;
    for (int other = 0; other < PLAYERS_MAX; other++) {
        hub->seats[slot].keys[other] = hub->seats[other].keys[slot] = hub->random() | 1;
    }
}

// A match lives in its units. When a newcomer finds none of them, it is over.
static void forget_deserted_match(struct hub *hub)
{
    if (hub->roster.terms.reference == NO_SLOT && hub->roster.identity.host == NO_SLOT) {
        for (int slot = 0; slot < PLAYERS_MAX; slot++) {
            hub_vacate(hub, slot);
        }
        hub->roster.terms = (struct match_terms){.reference = NO_SLOT};
        hub->history = (struct tick_history){0};
        hub->sequencer.tick = 0;
    }
}

// Returns NO_SLOT after sending the peer away.
static int admit(struct hub *hub, struct peer *peer, const struct message *hello)
{
    if (proves_slot(hub, hello)) {
        if (hub->seats[hello->slot].peer) {
            hub_dismiss(hub, hub->seats[hello->slot].peer, FAREWELL_REPLACED);
        }
        return hello->slot;
    }
    forget_deserted_match(hub);
    int slot = hub->roster.terms.locked ? NO_SLOT : find_slot(hub);
    if (slot == NO_SLOT) {
        hub_dismiss(hub, peer, hub->roster.terms.locked ? FAREWELL_LOCKED : FAREWELL_FULL);
    } else {
        enrol(hub, slot, hello->member.name);
    }
    return slot;
}

void hub_seat(struct hub *hub, struct peer *peer, const struct message *hello)
{
    int slot = admit(hub, peer, hello);
    if (slot == NO_SLOT) {
        return;
    }
    struct member *member = &hub->roster.members[slot];
    member->state = MEMBER_HERE;
    member->address = peer->address;
    member->port = hello->member.port;
    hub->seats[slot].peer = peer;
    hub->seats[slot].since = hub->beat;
    hub->unpublished |= 1U << slot;
    hub->roster.identity.provisional &= slot == hub->roster.identity.host;
    peer->slot = slot;
    peer->stage = PEER_LOADING;
    peer->heard_beat = hub->beat;
    tell(hub, slot, member->fresh ? "joined" : "came back");

    hub_send(peer, &(struct message){.type = MESSAGE_WELCOME, .slot = slot});
    send_members(hub, peer, (1U << PLAYERS_MAX) - 1);
    if (hub->roster.terms.reference == NO_SLOT) {
        choose_reference(hub);
    } else {
        hub_send(peer, &(struct message){.type = MESSAGE_TERMS, .terms = hub->roster.terms});
    }
}
