#include "tests/support/toy_match.h"

#include <limits.h>
#include <xxhash.h>

static void step(struct game *game, const struct tick *tick)
{
    struct toy_game *toy = (struct toy_game *)game;
    toy->digest = toy->digest * 31 + tick->number + tick->present + tick->arrived;
    for (int i = 0; i < tick->command_count; i++) {
        const struct command *command = &tick->commands[i];
        toy->digest = toy->digest * 31 + command->sequence + command->seen_tick + command->buttons;
        toy->applied[command->player]++;
        toy->out_of_order += (uint32_t)command->turn != toy->last_turn[command->player] + 1;
        toy->last_turn[command->player] = command->turn;
    }
    toy->ballast[toy->digest % sizeof toy->ballast]++;
}

static size_t save(const struct game *game, uint8_t *bytes, size_t capacity)
{
    if (capacity >= sizeof(struct toy_game)) {
        memcpy(bytes, game, sizeof(struct toy_game));
    }
    return sizeof(struct toy_game);
}

// Takes a short one too, so that a fuzzer gets past it.
static bool load(struct game *game, const uint8_t *bytes, size_t size)
{
    return size <= sizeof(struct toy_game) && memcpy(game, bytes, size);
}

static uint64_t hash(const struct game *game)
{
    return XXH64(game, sizeof(struct toy_game), 0);
}

static const struct game_interface RULES = {.step = step, .save = save, .load = load, .hash = hash};

uint64_t toy_random(void)
{
    static uint64_t count;
    return count += 2;
}

void toy_open(struct toy_unit *toy)
{
    replica_open(&toy->replica, &(struct member){.name = "Toy"});
}

void toy_connect(struct toy_unit *toy, struct hub *hub)
{
    hub_accept(hub, &toy->peer, 1, FAREWELL_NONE);
    replica_connect(&toy->replica, 1);
    toy->connected = true;
}

void toy_think(struct toy_unit *toy)
{
    struct replica *replica = &toy->replica;
    replica_read(replica);
    if (replica->stage == REPLICA_NEEDS_LEVEL && replica->roster.terms.round > 0) {
        static const uint8_t level[LEVEL_BUNDLE_SIZE_MAX];
        replica_use_game(replica, &RULES, (struct game *)&toy->game, level);
    } else if (replica->stage == REPLICA_NEEDS_LEVEL && !replica->has_offered) {
        replica_offer(replica, &(struct level_label){.game = "toy"});
    }
    replica_play(replica, INT_MAX);
    while (replica->outbox.size < FRAME_SIZE_MAX &&
           supply_send(&replica->supply, &replica->outbox)) {
    }
}

void toy_exchange(struct toy_unit *toy, struct hub *hub, size_t limit)
{
    if (toy->connected) {
        byte_queue_move(&toy->peer.inbox, &toy->replica.outbox, limit);
        hub_read(hub, &toy->peer, hub->beat);
        byte_queue_move(&toy->replica.inbox, &toy->peer.outbox, toy->deaf ? 0 : limit);
        toy_think(toy);
    }
}

void toy_command(struct toy_unit *toy)
{
    if (replica_wants_command(&toy->replica)) {
        struct command command = replica_view(&toy->replica).forming;
        command.turn = (int16_t)++toy->sent;
        command.buttons = (uint16_t)(toy->sent / 7);
        replica_command(&toy->replica, &command);
    }
}
