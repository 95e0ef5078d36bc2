#include "engine/match/hub.h"

#include "engine/match/hub_seats.h"
#include "engine/maths/integer.h"

enum { PING_BEATS = TICKS_PER_SECOND / 2, SLOT_KEPT_BEATS = 120 * TICKS_PER_SECOND };

// A unit sends about one message a beat, and a backlog of them after a stall. One that makes work
// for other units counts as many.
enum { ALLOWANCE_PER_BEAT = 4, ALLOWANCE_MAX = 4 * SEQUENCER_BACKLOG_MAX, COSTLY = 40 };

void hub_open(struct hub *hub, uint64_t (*random)(void))
{
    hub->random = random;
    hub->roster.identity = (struct match_identity){.id = random(), .host = NO_SLOT};
    hub->roster.terms.reference = NO_SLOT;
}

void hub_inherit(struct hub *hub, const struct roster *roster, const struct tick_history *history,
                 int host)
{
    hub->roster = (struct roster){.identity = roster->identity, .terms = roster->terms};
    hub->roster.identity.host = hub->roster.terms.reference = (uint8_t)host;
    hub->history = *history;
    hub->sequencer.tick = history->number;
    for (int slot = 0; slot < PLAYERS_MAX; slot++) {
        const struct member *member = &roster->members[slot];
        if (member->state != MEMBER_NONE) {
            hub->roster.members[slot] = *member;
            hub->roster.members[slot].state = MEMBER_AWAY;
            hub->seats[slot].keys[host] = hub->seats[host].keys[slot] = member->key;
        }
    }
}

void hub_accept(struct hub *hub, struct peer *peer, uint32_t address, enum farewell refusal)
{
    memset(peer, 0, offsetof(struct peer, inbox_bytes));
    peer->inbox = BYTE_QUEUE_IN(peer->inbox_bytes);
    peer->outbox = BYTE_QUEUE_IN(peer->outbox_bytes);
    peer->address = address;
    peer->allowance = ALLOWANCE_MAX;
    if (refusal != FAREWELL_NONE) {
        hub_dismiss(hub, peer, refusal);
        return;
    }
    hub_send(peer, &(struct message){.type = MESSAGE_GREETING, .identity = hub->roster.identity});
}

static void begin_round(struct hub *hub, const struct level_label *level)
{
    hub->roster.terms.round++;
    hub->roster.terms.level = *level;
    for (int slot = 0; slot < PLAYERS_MAX; slot++) {
        sequencer_unseat(&hub->sequencer, slot);
        if (hub->seats[slot].peer) {
            hub->seats[slot].peer->stage = PEER_LOADING;
        }
    }
    hub_publish_terms(hub);
}

static void pass_fetch(struct hub *hub, struct peer *peer, struct message *message)
{
    struct peer *reference = hub_reference(hub);
    if (message->portion.offset == 0) {
        peer->next = message->portion;
    }
    peer->fetch_end = message->portion.offset + FETCH_WINDOW;
    message->slot = (uint8_t)peer->slot;
    if (reference) {
        hub_send(reference, message);
    }
}

// Only what was asked for is passed on, so not even the reference can fill another's outbox.
static void pass_chunk(struct hub *hub, struct peer *from, const struct message *message)
{
    struct peer *to = hub->seats[message->slot].peer;
    if (to && portion_is_of(&to->next, &message->portion) &&
        to->next.offset == message->portion.offset &&
        to->next.offset + message->size <= to->fetch_end) {
        to->next.offset += message->size;
        hub_send(to, message);
        to->allowance++;
        from->allowance++;
    }
}

static void note_pong(struct hub *hub, struct peer *peer, uint32_t stamp, uint32_t now)
{
    uint32_t latest = hub->beat / PING_BEATS;
    for (uint32_t back = 0; back < COUNT_OF(hub->ping_stamps) && back <= latest; back++) {
        if (hub->ping_stamps[(latest - back) % COUNT_OF(hub->ping_stamps)] == stamp) {
            peer->heard_beat = (latest - back) * PING_BEATS;
            hub->roster.pings[peer->slot] = now - stamp < UINT16_MAX ? now - stamp : UINT16_MAX;
            return;
        }
    }
}

static void kick(struct hub *hub, int slot)
{
    if (hub->seats[slot].peer) {
        hub_dismiss(hub, hub->seats[slot].peer, FAREWELL_KICKED);
    } else {
        hub_vacate(hub, slot);
    }
}

// What only the reference or the leader may say. From anybody else it is ignored and not punished,
// since the role may have passed on while the message was on its way.
static void obey_office(struct hub *hub, struct peer *peer, const struct message *message)
{
    bool is_reference = peer == hub_reference(hub);
    bool is_leader = peer->slot == roster_leader(&hub->roster);
    if (message->type == MESSAGE_OFFER && is_reference) {
        begin_round(hub, &message->terms.level);
    } else if (message->type == MESSAGE_CHUNK && is_reference) {
        pass_chunk(hub, peer, message);
    } else if (message->type == MESSAGE_CHECK && is_reference) {
        hub_broadcast(hub, PEER_READY, message);
    } else if (message->type == MESSAGE_KICK && is_leader && message->slot != peer->slot) {
        kick(hub, message->slot);
    } else if (message->type == MESSAGE_LOCK && is_leader) {
        hub->roster.terms.locked = message->flag;
        hub_publish_terms(hub);
    }
}

static void obey(struct hub *hub, struct peer *peer, struct message *message, uint32_t now)
{
    switch (message->type) {
    case MESSAGE_COMMAND:
        message->command.player = (uint8_t)peer->slot;
        if (peer->stage == PEER_READY) {
            sequencer_submit(&hub->sequencer, &message->command);
        }
        break;
    case MESSAGE_SYNC:
        if (message->number == hub->roster.terms.round && message->number > 0) {
            peer->stage = PEER_WAITING;
            hub_start_waiting(hub);
        }
        break;
    case MESSAGE_READY:
        if (peer->stage == PEER_STARTING && message->number == peer->start_tick) {
            peer->stage = PEER_READY;
            sequencer_seat(&hub->sequencer, peer->slot, hub->roster.members[peer->slot].fresh);
            hub_start_waiting(hub);
        }
        break;
    case MESSAGE_FETCH:
        pass_fetch(hub, peer, message);
        break;
    case MESSAGE_PONG:
        note_pong(hub, peer, message->number, now);
        break;
    case MESSAGE_LEAVE:
        hub_dismiss(hub, peer, FAREWELL_LEFT);
        break;
    case MESSAGE_OFFER:
    case MESSAGE_CHUNK:
    case MESSAGE_CHECK:
    case MESSAGE_KICK:
    case MESSAGE_LOCK:
        obey_office(hub, peer, message);
        break;
    default:
        hub_dismiss(hub, peer, FAREWELL_NONSENSE);
    }
}

static int cost(const struct message *message)
{
    bool begins_fetch = message->type == MESSAGE_FETCH && message->portion.offset == 0;
    return begins_fetch || message->type == MESSAGE_SYNC || message->type == MESSAGE_OFFER ? COSTLY
                                                                                           : 1;
}

static void take(struct hub *hub, struct peer *peer, struct message *message, uint32_t now)
{
    peer->allowance -= cost(message);
    if (peer->allowance < 0) {
        hub_dismiss(hub, peer, FAREWELL_FLOOD);
    } else if (peer->stage != PEER_GREETED) {
        obey(hub, peer, message, now);
    } else if (message->type != MESSAGE_HELLO) {
        hub_dismiss(hub, peer, FAREWELL_NONSENSE);
    } else if (message->version != PROTOCOL_VERSION) {
        hub_dismiss(hub, peer, FAREWELL_VERSION);
    } else {
        hub_seat(hub, peer, message);
    }
}

void hub_read(struct hub *hub, struct peer *peer, uint32_t now)
{
    size_t used = 0;
    while (peer->stage != PEER_CLOSED) {
        struct message message;
        int size = message_read(peer->inbox.bytes + used, peer->inbox.size - used, &message);
        if (size == 0) {
            break;
        }
        if (size < 0) {
            hub_dismiss(hub, peer, FAREWELL_NONSENSE);
        } else {
            used += size;
            take(hub, peer, &message, now);
        }
    }
    byte_queue_drop(&peer->inbox, peer->stage == PEER_CLOSED ? peer->inbox.size : used);
}

bool hub_can_wait(const struct hub *hub, const struct peer *peer)
{
    bool owes_pong = hub->beat - peer->heard_beat >= PING_BEATS;
    return peer->stage == PEER_READY && peer != hub_reference(hub) && !owes_pong;
}

static void send_tick(struct hub *hub)
{
    struct tick tick = sequencer_next_tick(&hub->sequencer);
    uint8_t bytes[TICK_CODE_SIZE_MAX];
    struct wire_writer out = {bytes, sizeof bytes, 0};
    tick_encode(&hub->history, &tick, &out);
    hub_broadcast(hub, PEER_STARTING,
                  &(struct message){.type = MESSAGE_TICK, .bytes = bytes, .size = out.size});
    for (int slot = 0; slot < PLAYERS_MAX; slot++) {
        hub->roster.members[slot].fresh &= !(tick.arrived >> slot & 1);
    }
    hub->unpublished |= tick.arrived;
}

// A ping queues behind the ticks, so its answer shows how far a unit has read.
static void send_ping(struct hub *hub, uint32_t now)
{
    struct message ping = {.type = MESSAGE_PING, .number = now};
    memcpy(ping.pings, hub->roster.pings, sizeof ping.pings);
    hub->ping_stamps[hub->beat / PING_BEATS % COUNT_OF(hub->ping_stamps)] = now;
    hub_broadcast(hub, PEER_LOADING, &ping);
}

static void inspect_seat(struct hub *hub, int slot)
{
    struct seat *seat = &hub->seats[slot];
    struct peer *peer = seat->peer;
    if (peer) {
        peer->allowance = int_min(peer->allowance + ALLOWANCE_PER_BEAT, ALLOWANCE_MAX);
        if (!peer->outbox.capacity || hub->beat - peer->heard_beat > HUB_BEHIND_BEATS) {
            hub_dismiss(hub, peer, FAREWELL_BEHIND);
        }
    } else if (hub->roster.members[slot].state == MEMBER_AWAY &&
               slot != hub->roster.identity.host && hub->beat - seat->since > SLOT_KEPT_BEATS) {
        hub_vacate(hub, slot);
    }
}

void hub_beat(struct hub *hub, uint32_t now)
{
    hub->beat++;
    for (int slot = 0; slot < PLAYERS_MAX; slot++) {
        inspect_seat(hub, slot);
    }
    // Between levels there is no state for a tick to act on.
    const struct peer *reference = hub_reference(hub);
    if (reference && reference->stage == PEER_READY) {
        send_tick(hub);
    }
    hub_publish_members(hub);
    if (hub->beat % PING_BEATS == 0) {
        send_ping(hub, now);
    }
}

void hub_close(struct hub *hub)
{
    if (hub->roster.identity.host != NO_SLOT && !hub->roster.identity.provisional) {
        hub_vacate(hub, hub->roster.identity.host);
    }
    hub_publish_members(hub);
    hub_broadcast(hub, PEER_LOADING,
                  &(struct message){.type = MESSAGE_BYE, .farewell = FAREWELL_CLOSING});
    for (int slot = 0; slot < PLAYERS_MAX; slot++) {
        if (hub->seats[slot].peer) {
            hub->seats[slot].peer->stage = PEER_CLOSED;
            hub->seats[slot].peer = NULL;
        }
    }
}
