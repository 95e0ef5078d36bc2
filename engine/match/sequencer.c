#include "engine/match/sequencer.h"

static bool is_present(const struct sequencer *sequencer, int player)
{
    return player < PLAYERS_MAX && sequencer->present >> player & 1;
}

int sequencer_join(struct sequencer *sequencer)
{
    for (int player = 0; player < PLAYERS_MAX; player++) {
        if (!is_present(sequencer, player)) {
            sequencer->present |= 1U << player;
            sequencer->arrived |= 1U << player;
            return player;
        }
    }
    return -1;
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
    struct tick tick = {++sequencer->tick, sequencer->present, 0, sequencer->ordered,
                        sequencer->arrived};
    sequencer->arrived = 0;
    for (int player = 0; player < PLAYERS_MAX; player++) {
        struct sequencer_queue *queue = &sequencer->queues[player];
        for (int i = 0; i < SEQUENCER_COMMANDS_PER_TICK && queue->count > 0; i++) {
            sequencer->ordered[tick.command_count++] = queue->commands[queue->first];
            queue->first = (queue->first + 1) % SEQUENCER_BACKLOG_MAX;
            queue->count--;
        }
    }
    return tick;
}
