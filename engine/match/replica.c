// What a replica says and hears: joining, the roster, and getting a level and a state.
#include "engine/match/replica.h"

#include <limits.h>

#include "engine/match/replica_play.h"

void replica_open(struct replica *replica, const struct member *self)
{
    memset(replica, 0, offsetof(struct replica, inbox_bytes));
    replica->inbox = BYTE_QUEUE_IN(replica->inbox_bytes);
    replica->outbox = BYTE_QUEUE_IN(replica->outbox_bytes);
    replica->script = BYTE_QUEUE_IN(replica->script_bytes);
    replica->self = *self;
    replica->slot = replica->roster.identity.host = replica->roster.terms.reference = NO_SLOT;
}

void replica_close(struct replica *replica)
{
    download_stop(&replica->download);
    supply_clear(&replica->supply);
}

static void go_offline(struct replica *replica, int farewell)
{
    if (replica->stage != REPLICA_OFFLINE) {
        replica->stage = REPLICA_OFFLINE;
        replica->farewell = farewell;
    }
    replica->script.size = replica->waiting = 0;
}

void replica_disconnect(struct replica *replica, int farewell)
{
    replica->outbox.size = 0;
    replica_play(replica, INT_MAX);
    go_offline(replica, farewell);
    replica_close(replica);
}

void replica_connect(struct replica *replica, uint32_t relay_address)
{
    replica_disconnect(replica, FAREWELL_NONE);
    replica->inbox.size = replica->outbox.size = 0;
    replica->stage = REPLICA_JOINING;
    replica->relay_address = relay_address;
    replica->has_offered = false;
}

void replica_send(struct replica *replica, const struct message *message)
{
    if (replica->stage != REPLICA_OFFLINE && !message_write(&replica->outbox, message)) {
        go_offline(replica, FAREWELL_BEHIND);
    }
}

void replica_offer(struct replica *replica, const struct level_label *level)
{
    replica->has_offered = true;
    replica_send(replica, &(struct message){.type = MESSAGE_OFFER, .terms.level = *level});
}

void replica_fetch_level(struct replica *replica)
{
    download_start(&replica->download, CARGO_LEVEL, replica->roster.terms.round, &replica->outbox);
}

void replica_use_game(struct replica *replica, const struct game_interface *rules,
                      struct game *game, const uint8_t *bundle)
{
    const struct match_terms *terms = &replica->roster.terms;
    replica->rules = rules;
    replica->game = game;
    replica->supply.level = (struct load){terms->round, terms->level.size, bundle};
    download_stop(&replica->download);
    replica_sync(replica);
}

static void answer_greeting(struct replica *replica, const struct message *greeting)
{
    if (greeting->version != PROTOCOL_VERSION) {
        replica_disconnect(replica, FAREWELL_VERSION);
        return;
    }
    struct message hello = {.type = MESSAGE_HELLO, .slot = replica->slot, .member = replica->self};
    int host = greeting->identity.host;
    if (replica->slot != NO_SLOT) {
        hello.member.key = replica->roster.members[host == NO_SLOT ? replica->slot : host].key;
    }
    replica->roster.identity = greeting->identity;
    replica_send(replica, &hello);
}

static void take_member(struct replica *replica, int slot, struct member member)
{
    struct member *known = &replica->roster.members[slot];
    member.key = member.key ? member.key : known->key;
    if (address_is_loopback(member.address) && !address_is_loopback(replica->relay_address)) {
        member.address = replica->relay_address; // it is on the relay's machine
    }
    *known = member;
}

static void take_terms(struct replica *replica, const struct match_terms *terms)
{
    struct match_terms *known = &replica->roster.terms;
    bool new_level =
        terms->round != known->round || !level_label_equals(&terms->level, &known->level);
    bool new_reference = terms->reference != known->reference;
    if (new_level) {
        replica_play(replica, INT_MAX);
    }
    if (replica_has_ended(replica) || replica->stage == REPLICA_OFFLINE) {
        return; // its last state is still wanted
    }
    *known = *terms;
    if (new_level && replica->game) {
        replica->carries_over =
            replica->has_state &&
            game_request_of(replica->rules, replica->game) == GAME_REQUEST_NEXT_LEVEL;
    }
    if (new_level) {
        replica->game = NULL;
        replica->has_state = replica->has_offered = false;
        journal_forget(&replica->journal);
        supply_clear(&replica->supply);
    }
    if (new_level || replica->stage == REPLICA_JOINING ||
        (new_reference && replica->stage == REPLICA_NEEDS_LEVEL)) {
        download_stop(&replica->download);
        replica->stage = REPLICA_NEEDS_LEVEL;
        replica->script.size = replica->waiting = 0;
    }
}

static void start(struct replica *replica, const struct message *message)
{
    replica_play(replica, INT_MAX);
    if (replica->stage < REPLICA_WAITING || replica_has_ended(replica)) {
        return;
    }
    replica->script.size = replica->waiting = 0;
    download_stop(&replica->download);
    replica->start = message->history;
    if (message->flag) {
        replica->stage = REPLICA_STARTING;
        download_start(&replica->download, CARGO_SNAPSHOT, replica->start.number, &replica->outbox);
    } else {
        replica_get_ready(replica);
    }
}

static void take_chunk(struct replica *replica, const struct message *chunk)
{
    struct download *download = &replica->download;
    if (!download_take(download, chunk, &replica->outbox)) {
        replica_disconnect(replica, FAREWELL_NONSENSE);
    } else if (replica->stage == REPLICA_STARTING && download_is_complete(download)) {
        if (replica->rules->load(replica->game, download->bytes, download->size)) {
            replica_get_ready(replica);
        } else {
            replica_disconnect(replica, FAREWELL_BAD_SNAPSHOT);
        }
        download_stop(download);
    }
}

static void add_to_script(struct replica *replica, const struct message *message)
{
    if (replica->stage < REPLICA_STARTING || replica_has_ended(replica)) {
        return;
    }
    if (message_write(&replica->script, message)) {
        replica->waiting += message->type == MESSAGE_TICK;
    } else {
        replica_disconnect(replica, FAREWELL_BEHIND);
    }
}

// Returns false for a message that has no place in the stream here.
static bool take_while_seated(struct replica *replica, const struct message *message)
{
    switch (message->type) {
    case MESSAGE_MEMBER:
        take_member(replica, message->slot, message->member);
        return true;
    case MESSAGE_TERMS:
        take_terms(replica, &message->terms);
        return true;
    case MESSAGE_START:
        start(replica, message);
        return true;
    case MESSAGE_FETCH:
        supply_take_order(&replica->supply, message);
        return true;
    case MESSAGE_CHUNK:
        take_chunk(replica, message);
        return true;
    case MESSAGE_TICK:
    case MESSAGE_SAVE:
    case MESSAGE_CHECK:
        add_to_script(replica, message);
        return true;
    case MESSAGE_PING:
        memcpy(replica->roster.pings, message->pings, sizeof message->pings);
        replica_send(replica, &(struct message){.type = MESSAGE_PONG, .number = message->number});
        return true;
    default:
        return false;
    }
}

static void take(struct replica *replica, const struct message *message)
{
    bool joining = replica->stage == REPLICA_JOINING;
    if (message->type == MESSAGE_BYE) {
        replica_disconnect(replica, message->farewell);
    } else if (message->type == MESSAGE_GREETING && joining) {
        answer_greeting(replica, message);
    } else if (message->type == MESSAGE_WELCOME && joining) {
        if (message->slot != replica->slot) {
            journal_forget(&replica->journal);
        }
        replica->slot = message->slot;
    } else if (replica->slot == NO_SLOT || !take_while_seated(replica, message)) {
        replica_disconnect(replica, FAREWELL_NONSENSE);
    }
}

void replica_read(struct replica *replica)
{
    struct byte_queue *inbox = &replica->inbox;
    size_t used = 0;
    while (replica->stage != REPLICA_OFFLINE) {
        struct message message;
        int size = message_read(inbox->bytes + used, inbox->size - used, &message);
        if (size == 0) {
            break;
        }
        if (size < 0) {
            replica_disconnect(replica, FAREWELL_NONSENSE);
        } else {
            used += size;
            take(replica, &message);
        }
    }
    byte_queue_drop(inbox, used);
}
