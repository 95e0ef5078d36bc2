// One of two bots that play seeded rounds of Blocks against each other, each in a process of its
// own and maybe on another architecture. Commands go out on stdout and come in on stdin, and take a
// tenth of a second to reach a tick. Each round's result goes to stderr, for test_blocks.py.
//
// Usage: probe_duel SEAT ROUNDS
#include <inttypes.h>
#include <stdio.h>

#include "tests/engine/games/blocks/sitting.h"

enum { DELAY = TICKS_PER_SECOND / 10, TICKS_MAX = 10 * 60 * TICKS_PER_SECOND };

static struct command receive(const struct sitting *sitting, int player)
{
    uint8_t bytes[2];
    if (fread(bytes, sizeof bytes, 1, stdin) != 1) {
        exit(EXIT_FAILURE);
    }
    struct command command = sitting_command(sitting, player, bytes[0] | bytes[1] << 8);
    command.seen_tick -= DELAY;
    return command;
}

static void send(const struct command *command)
{
    putchar(command->buttons & 0xff);
    putchar(command->buttons >> 8);
    fflush(stdout);
}

static void play_round(int seat, int seed)
{
    struct sitting sitting = sitting_open(MODE_VERSUS, seed);
    sitting.contest->random_hole = seed % 2;
    struct command pending[DELAY + 1];
    int count = 0, ticks = 0;
    for (; sitting.contest->phase != PHASE_RESULT && ticks < TICKS_MAX; ticks++) {
        pending[count] = sitting_command(&sitting, seat, 0);
        RULES->bot(sitting.game, &(struct game_view){seat, pending, .unconfirmed_count = count},
                   &pending[count]);
        send(&pending[count++]);
        struct command both[SEATS];
        bool is_due = count > DELAY;
        if (is_due) {
            both[seat] = pending[0];
            both[1 - seat] = receive(&sitting, 1 - seat);
            memmove(pending, pending + 1, --count * sizeof *pending);
        }
        sitting_step(&sitting, both, is_due ? SEATS : 0);
    }
    while (count-- > 0) {
        receive(&sitting, 1 - seat);
    }
    fprintf(stderr, "seed %d %s winner %d rises %d hash %016" PRIx64 "\n", seed,
            ticks < TICKS_MAX ? "ended" : "unfinished", sitting.contest->winner,
            sitting.wells[0]->counts[EVENT_RISE] + sitting.wells[1]->counts[EVENT_RISE],
            RULES->hash(sitting.game));
    sitting_close(&sitting);
}

int main(int argc, char **argv)
{
    for (int seed = 0; argc == 3 && seed < strtol(argv[2], NULL, 10); seed++) {
        play_round(argv[1][0] == '1', seed);
    }
    return argc == 3 ? EXIT_SUCCESS : EXIT_FAILURE;
}
