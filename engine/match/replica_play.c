// What a replica does to its game: ticks, commands, snapshots and checks.
#include "engine/match/replica_play.h"

#include <stdlib.h>

enum { CHECK_TICKS = TICKS_PER_SECOND };

void replica_sync(struct replica *replica)
{
    replica->stage = REPLICA_WAITING;
    replica->script.size = replica->waiting = 0;
    replica_send(replica,
                 &(struct message){.type = MESSAGE_SYNC, .number = replica->roster.terms.round});
}

static void send_command(struct replica *replica, const struct command *command)
{
    replica_send(replica, &(struct message){.type = MESSAGE_COMMAND, .command = *command});
}

void replica_get_ready(struct replica *replica)
{
    struct journal *journal = &replica->journal;
    replica->stage = REPLICA_PLAYING;
    replica->has_state = true;
    replica->carries_over = false;
    replica->history = replica->start;
    memset(replica->checks, 0, sizeof replica->checks);
    replica_send(replica,
                 &(struct message){.type = MESSAGE_READY, .number = replica->history.number});
    journal_confirm(journal, replica->history.last[replica->slot].sequence);
    for (int i = 0; i < journal->unconfirmed; i++) {
        send_command(replica, &journal_unconfirmed(journal)[i]);
    }
}

static void note_hash(struct replica *replica, uint32_t tick)
{
    uint64_t hash = replica->rules->hash(replica->game);
    int index = (int)(tick / CHECK_TICKS % REPLICA_CHECKS_KEPT);
    replica->checks[index].tick = tick + 1; // so that zeroes match no tick
    replica->checks[index].hash = hash;
    if (replica_is_reference(replica) && roster_count_here(&replica->roster) > 1) {
        replica_send(replica,
                     &(struct message){.type = MESSAGE_CHECK, .number = tick, .hash = hash});
    }
}

static void compare_hash(struct replica *replica, const struct message *check)
{
    int index = (int)(check->number / CHECK_TICKS % REPLICA_CHECKS_KEPT);
    if (replica->checks[index].tick == check->number + 1 &&
        replica->checks[index].hash != check->hash) {
        replica->resyncs++;
        replica_sync(replica);
    }
}

static void step(struct replica *replica, const struct message *message)
{
    struct tick tick;
    struct command commands[TICK_COMMANDS_MAX];
    struct wire_reader in = {message->bytes, message->size, 0};
    if (!tick_decode(&replica->history, in, &tick, commands)) {
        replica->script.size = 0;
        replica_disconnect(replica, FAREWELL_NONSENSE);
        return;
    }
    replica->waiting--;
    replica->ticks_played++;
    replica->rules->step(replica->game, &tick);
    journal_confirm(&replica->journal, replica->history.last[replica->slot].sequence);
    if (tick.number % CHECK_TICKS == 0) {
        note_hash(replica, tick.number);
    }
}

static void save_for(struct replica *replica, int slot)
{
    size_t size = replica->rules->save(replica->game, NULL, 0);
    uint8_t *bytes = size <= SNAPSHOT_BYTES_MAX ? malloc(size) : NULL;
    if (bytes) {
        replica->rules->save(replica->game, bytes, size);
        supply_stock(&replica->supply, slot, replica->history.number, bytes, size);
    }
}

void replica_play(struct replica *replica, int count)
{
    struct byte_queue *script = &replica->script;
    size_t used = 0;
    while (replica->stage == REPLICA_PLAYING && used < script->size) {
        struct message message;
        int size = message_read(script->bytes + used, script->size - used, &message);
        if (message.type == MESSAGE_TICK && (count-- <= 0 || replica_has_ended(replica))) {
            break;
        }
        used += size;
        if (message.type == MESSAGE_TICK) {
            step(replica, &message);
        } else if (message.type == MESSAGE_SAVE) {
            save_for(replica, message.slot);
        } else {
            compare_hash(replica, &message);
        }
    }
    if (replica->stage == REPLICA_PLAYING) { // otherwise the script has been thrown away
        byte_queue_drop(script, used);
    }
}

bool replica_wants_command(const struct replica *replica)
{
    return replica->has_state && !journal_is_full(&replica->journal) && !replica_has_ended(replica);
}

void replica_command(struct replica *replica, struct command *command)
{
    command->player = (uint8_t)replica->slot;
    journal_add(&replica->journal, command);
    if (replica->stage == REPLICA_PLAYING) {
        send_command(replica, command);
    }
}

struct game_view replica_view(const struct replica *replica)
{
    int slot = replica->slot == NO_SLOT ? 0 : replica->slot;
    struct game_view view = {.player = slot,
                             .unconfirmed = journal_unconfirmed(&replica->journal),
                             .unconfirmed_count = replica->journal.unconfirmed,
                             .forming = {.sequence = replica->journal.next_sequence,
                                         .seen_tick = replica->history.number,
                                         .player = slot}};
    for (int i = 0; i < PLAYERS_MAX; i++) {
        const struct member *member = &replica->roster.members[i];
        view.names[i] = member->state == MEMBER_NONE ? NULL : member->name;
    }
    return view;
}
