#include "engine/match/tick_code.h"

// The byte that begins a command says which fields follow.
enum {
    HAS_BUTTONS = 1 << 0,
    HAS_STICK = 1 << 1,
    HAS_TURN = 1 << 2,
    HAS_SEEN_STEP = 1 << 3, // with neither of these two, seen_tick is one more than before
    HAS_SEEN_TICK = 1 << 4,
    HAS_SEEN_LAG = 1 << 5,
    HAS_ANOTHER = 1 << 6,
    HAS_NO_MEANING = 1 << 7
};

static void put_if(struct wire_writer *out, int wanted, uint32_t value, int width)
{
    wire_put(out, value, wanted ? width : 0);
}

static uint32_t get_if(struct wire_reader *in, int wanted, uint32_t otherwise, int width)
{
    return wanted ? wire_get(in, width) : otherwise;
}

static void encode_command(const struct command *last, const struct command *command, bool another,
                           struct wire_writer *out)
{
    uint32_t step = command->seen_tick - last->seen_tick;
    bool same_stick = command->stick_x == last->stick_x && command->stick_y == last->stick_y;
    int has = (command->buttons != last->buttons ? HAS_BUTTONS : 0) | (same_stick ? 0 : HAS_STICK) |
              (command->turn != last->turn ? HAS_TURN : 0) |
              (command->seen_lag != last->seen_lag ? HAS_SEEN_LAG : 0) |
              (another ? HAS_ANOTHER : 0);
    if (step != 1) {
        has |= step <= UINT8_MAX ? HAS_SEEN_STEP : HAS_SEEN_TICK;
    }
    wire_put(out, has, 1);
    put_if(out, has & HAS_BUTTONS, command->buttons, 2);
    put_if(out, has & HAS_STICK, (uint8_t)command->stick_x, 1);
    put_if(out, has & HAS_STICK, (uint8_t)command->stick_y, 1);
    put_if(out, has & HAS_TURN, (uint16_t)command->turn, 2);
    put_if(out, has & HAS_SEEN_STEP, step, 1);
    put_if(out, has & HAS_SEEN_TICK, command->seen_tick, 4);
    put_if(out, has & HAS_SEEN_LAG, command->seen_lag, 1);
}

void tick_encode(struct tick_history *history, const struct tick *tick, struct wire_writer *out)
{
    uint32_t commanding = 0;
    for (int i = 0; i < tick->command_count; i++) {
        commanding |= 1U << tick->commands[i].player;
    }
    bool changed = tick->present != history->present || tick->arrived;
    wire_put(out, changed, 1);
    put_if(out, changed, tick->present, 2);
    put_if(out, changed, tick->arrived, 2);
    wire_put(out, commanding, 2);
    for (int i = 0; i < tick->command_count; i++) {
        const struct command *command = &tick->commands[i];
        bool another = i + 1 < tick->command_count && command[1].player == command->player;
        encode_command(&history->last[command->player], command, another, out);
        history->last[command->player] = *command;
    }
    history->number = tick->number;
    history->present = tick->present;
}

// Turns a player's last command into their next, and returns its first byte.
static int decode_command(struct wire_reader *in, struct command *command)
{
    int has = (int)wire_get(in, 1);
    command->sequence++;
    command->buttons = (uint16_t)get_if(in, has & HAS_BUTTONS, command->buttons, 2);
    command->stick_x = (int8_t)get_if(in, has & HAS_STICK, (uint8_t)command->stick_x, 1);
    command->stick_y = (int8_t)get_if(in, has & HAS_STICK, (uint8_t)command->stick_y, 1);
    command->turn = (int16_t)get_if(in, has & HAS_TURN, (uint16_t)command->turn, 2);
    command->seen_tick += get_if(in, has & HAS_SEEN_STEP, 1, 1);
    command->seen_tick = get_if(in, has & HAS_SEEN_TICK, command->seen_tick, 4);
    command->seen_lag = (uint8_t)get_if(in, has & HAS_SEEN_LAG, command->seen_lag, 1);
    return has;
}

bool tick_decode(struct tick_history *history, struct wire_reader in, struct tick *tick,
                 struct command commands[TICK_COMMANDS_MAX])
{
    struct tick_history next = *history;
    int changed = (int)wire_get(&in, 1);
    next.present = (uint16_t)get_if(&in, changed, next.present, 2);
    *tick = (struct tick){.number = ++next.number, .present = next.present, .commands = commands};
    tick->arrived = (uint16_t)get_if(&in, changed, 0, 2);
    uint32_t commanding = wire_get(&in, 2);
    if (changed > 1 || ((commanding | tick->arrived) & ~tick->present)) {
        return false;
    }
    for (int player = 0; player < PLAYERS_MAX; player++) {
        int has = commanding >> player & 1 ? HAS_ANOTHER : 0;
        for (int count = 0; has & HAS_ANOTHER; count++) {
            has = decode_command(&in, &next.last[player]);
            if (has & HAS_NO_MEANING || count == TICK_COMMANDS_PER_PLAYER) {
                return false;
            }
            next.last[player].player = (uint8_t)player;
            commands[tick->command_count++] = next.last[player];
        }
    }
    if (!wire_is_finished(&in)) {
        return false;
    }
    *history = next;
    return true;
}
