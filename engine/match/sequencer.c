#include "engine/match/sequencer.h"

static bool is_present(const struct sequencer *sequencer, int player)
{
    return player < PLAYERS_MAX && sequencer->present >> player & 1;
}

void sequencer_seat(struct sequencer *sequencer, int player, bool arrives)
{
    sequencer->present |= 1U << player;
    sequencer->arrived |= (unsigned)arrives << player;
}

void sequencer_unseat(struct sequencer *sequencer, int player)
{
    sequencer->present &= ~(1U << player);
    sequencer->arrived &= sequencer->present;
    sequencer->queues[player].count = 0;
}

void sequencer_expect(struct sequencer *sequencer, int player, uint32_t sequence)
{
    sequencer->queues[player].count = 0;
    sequencer->queues[player].next_sequence = sequence;
}

bool sequencer_submit(struct sequencer *sequencer, const struct command *command)
{
    if (!is_present(sequencer, command->player)) {
        return false;
    }
    struct sequencer_queue *queue = &sequencer->queues[command->player];
    if (command->sequence != queue->next_sequence || queue->count == SEQUENCER_BACKLOG_MAX) {
        return false;
    }
    queue->commands[(queue->first + queue->count++) % SEQUENCER_BACKLOG_MAX] = *command;
    queue->next_sequence++;
    return true;
}

struct tick sequencer_next_tick(struct sequencer *sequencer)
{
    struct tick tick = {.number = ++sequencer->tick,
                        .present = sequencer->present,
                        .arrived = sequencer->arrived,
                        .commands = sequencer->ordered};
    sequencer->arrived = 0;
    sequencer->arrived = 0;
    for (int player = 0; player < PLAYERS_MAX; player++) {
        struct sequencer_queue *queue = &sequencer->queues[player];
        for (int i = 0; i < TICK_COMMANDS_PER_PLAYER && queue->count > 0; i++) {
            sequencer->ordered[tick.command_count++] = queue->commands[queue->first];
            queue->first = (queue->first + 1) % SEQUENCER_BACKLOG_MAX;
            queue->count--;
        }
    }
    return tick;
}
