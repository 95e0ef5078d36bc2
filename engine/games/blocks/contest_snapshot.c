// A contest as bytes. One walk over its fields both writes and reads them, with their limits.
#include <string.h>
#include <xxhash.h>

#include "engine/games/blocks/contest.h"
#include "engine/match/wire.h"

enum { SNAPSHOT_VERSION = 1 };

struct codec {
    bool reading;
    struct wire_reader in;
    struct wire_writer out;
    bool out_of_range;
};

static void word(struct codec *codec, uint32_t *value, int width)
{
    if (codec->reading) {
        *value = wire_get(&codec->in, width);
    } else {
        wire_put(&codec->out, *value, width);
    }
}

static void number(struct codec *codec, int *value, int least, int most)
{
    uint32_t span = (uint32_t)(most - least), offset = (uint32_t)(*value - least);
    word(codec, &offset, span <= UINT8_MAX ? 1 : 4);
    codec->out_of_range |= offset > span;
    *value = least + (int)(offset > span ? 0 : offset);
}

static void run(struct codec *codec, uint8_t *values, int count)
{
    for (int i = 0; i < count; i++) {
        uint32_t value = values[i];
        word(codec, &value, 1);
        values[i] = (uint8_t)value;
    }
}

static void walk_piece(struct codec *codec, struct piece *piece)
{
    number(codec, &piece->kind, PIECE_NONE, PIECE_KINDS);
    number(codec, &piece->turn, 0, PIECE_TURNS - 1);
    number(codec, &piece->x, -PIECE_BOX_MAX, COLUMNS);
    number(codec, &piece->y, -PIECE_BOX_MAX, ROWS);
}

static void walk_well(struct codec *codec, struct well *well)
{
    for (int y = 0; y < ROWS; y++) {
        run(codec, well->stack.cells[y], COLUMNS);
    }
    walk_piece(codec, &well->piece);
    number(codec, &well->dealt, 0, DEALT_MAX - 1);
    number(codec, &well->held, PIECE_NONE, PIECE_KINDS);
    number(codec, &well->has_swapped, false, true);
    number(codec, &well->topped_out, false, true);
    number(codec, &well->fall, 0, FALL_ROW - 1);
    number(codec, &well->resting, 0, LOCK_DELAY);
    number(codec, &well->resets, 0, LOCK_RESETS_MAX);
    number(codec, &well->lowest, 0, ROWS);
    number(codec, &well->soft_drop, false, true);
    number(codec, &well->drop_guard, 0, DROP_GUARD);
    number(codec, &well->early, 0, BUTTONS_ALL);
    number(codec, &well->countdown, 0, COUNT_TIME);
    number(codec, &well->clearing, 0, CLEAR_TIME);
    number(codec, &well->start_level, 1, START_LEVEL_MAX);
    number(codec, &well->lines, 0, LINES_MAX);
    number(codec, &well->score, 0, SCORE_MAX);
    number(codec, &well->chain, 0, ROWS);
    number(codec, &well->waiting, 0, ROWS);
    run(codec, well->waited, ROWS);
    number(codec, &well->due, 0, well->waiting);
    run(codec, well->counts, EVENTS);
    run(codec, well->ages, EVENTS);
    walk_piece(codec, &well->locked);
    number(codec, &well->dropped, 0, ROWS);
    number(codec, &well->cleared, 0, PIECE_CELLS);
    number(codec, &well->risen, 0, ROWS);
}

static void walk_seat(struct codec *codec, struct seat *seat, enum mode mode)
{
    number(codec, &seat->player, MACHINE, PLAYERS_MAX - 1);
    number(codec, &seat->absence, 0, mode == MODE_VERSUS ? ABSENCE_MAX : 0);
    number(codec, &seat->level, 1, START_LEVEL_MAX);
    number(codec, &seat->cursor, OPTION_LEVEL, OPTION_MACHINE_LEVEL);
    number(codec, &seat->wish, WISH_NONE, WISH_SETUP);
    number(codec, &seat->wins, 0, WINS_MAX);
    number(codec, &seat->pad.held, 0, BUTTONS_ALL);
    number(codec, &seat->pad.pressed, 0, BUTTONS_ALL);
    number(codec, &seat->pad.way, -1, 1);
    number(codec, &seat->pad.way_age, 0, REPEAT_DELAY + REPEAT_PERIOD - 1);
    walk_well(codec, &seat->well);
}

static void walk(struct codec *codec, struct contest *contest)
{
    int version = SNAPSHOT_VERSION;
    number(codec, &version, 0, UINT8_MAX);
    codec->out_of_range |= version != SNAPSHOT_VERSION;
    number(codec, &contest->mode, MODE_SOLO, MODE_VERSUS);
    word(codec, &contest->seed, 4);
    word(codec, &contest->round, 4);
    word(codec, &contest->tick, 4);
    number(codec, &contest->phase, PHASE_SETUP, PHASE_RESULT);
    number(codec, &contest->phase_age, 0, PHASE_AGE_MAX);
    number(codec, &contest->random_hole, false, true);
    number(codec, &contest->winner, NO_SEAT, contest_seat_count(contest) - 1);
    run(codec, contest->pauses, sizeof contest->pauses);
    number(codec, &contest->beat, 0, AGE_MAX);
    for (int i = 0; i < SEATS; i++) {
        walk_seat(codec, &contest->seats[i], contest->mode);
    }
}

// NOLINTNEXTLINE(readability-non-const-parameter): the codec stores through it.
size_t contest_save(const struct contest *contest, uint8_t *bytes, size_t capacity)
{
    struct contest copy = *contest;
    struct codec codec = {.out = {bytes, capacity, 0}};
    walk(&codec, &copy);
    return codec.out.size;
}

static bool is_sound_well(const struct well *well, bool in_play)
{
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        int cell = well->stack.cells[i / COLUMNS][i % COLUMNS], kind = cell >> CELL_KIND_SHIFT;
        if (cell && (kind == PIECE_NONE || kind > PIECE_RUBBLE)) {
            return false;
        }
    }
    if (well->piece.kind == PIECE_NONE) {
        return !in_play || well->clearing > 0 || well->topped_out;
    }
    return well->resting < LOCK_DELAY && well->clearing == 0 && !well->topped_out &&
           stack_has_room(&well->stack, well->piece);
}

static bool is_sound(const struct contest *contest)
{
    const struct seat *seats = contest->seats;
    bool in_play = contest->phase == PHASE_PLAY;
    return seats[0].player != MACHINE &&
           (seats[1].player == MACHINE) == (contest->mode == MODE_MACHINE) &&
           (seats[1].player == NOBODY ||
            (contest->mode != MODE_SOLO && seats[0].player != seats[1].player)) &&
           is_sound_well(&seats[0].well, in_play) &&
           is_sound_well(&seats[1].well, in_play && contest->mode != MODE_SOLO);
}

bool contest_load(struct contest *contest, const uint8_t *bytes, size_t size)
{
    struct contest loaded = {0};
    struct codec codec = {.reading = true, .in = {bytes, size, 0}};
    walk(&codec, &loaded);
    if (codec.out_of_range || !wire_is_finished(&codec.in) || loaded.mode != contest->mode ||
        !is_sound(&loaded)) {
        return false;
    }
    *contest = loaded;
    return true;
}

uint64_t contest_hash(const struct contest *contest)
{
    uint8_t bytes[sizeof *contest]; // no field takes more room there than in memory
    return XXH64(bytes, contest_save(contest, bytes, sizeof bytes), 0);
}
