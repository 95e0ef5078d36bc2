#include "engine/games/blocks/contest.h"

#include "engine/maths/integer.h"
#include "engine/maths/scramble.h"

// Somebody who sits down may be holding the button that brought them here.
static struct seat new_seat(int player)
{
    return (struct seat){
        .player = player, .level = 1, .pad.held = BUTTON_A | BUTTON_B, .well.start_level = 1};
}

void contest_start(struct contest *contest, enum mode mode, uint64_t seed)
{
    *contest = (struct contest){
        .mode = mode,
        .seed = scramble_pair((uint32_t)seed, (uint32_t)(seed >> 32)),
        .winner = NO_SEAT,
        .seats = {new_seat(NOBODY), new_seat(mode == MODE_MACHINE ? MACHINE : NOBODY)}};
}

int contest_seat_of(const struct contest *contest, int player)
{
    for (int seat = 0; seat < SEATS; seat++) {
        if (contest->seats[seat].player == player && !seat_is_deserted(&contest->seats[seat])) {
            return seat;
        }
    }
    return NO_SEAT;
}

struct terms contest_terms(const struct contest *contest)
{
    return (struct terms){.seed = scramble_pair(contest->seed, contest->round),
                          .hole = contest->random_hole ? (int)(contest->seed % COLUMNS) : 0};
}

int contest_option_count(const struct contest *contest, int seat)
{
    if (seat > 0 || contest->mode == MODE_SOLO) {
        return OPTION_LEVEL + 1;
    }
    return (contest->mode == MODE_MACHINE ? OPTION_MACHINE_LEVEL : OPTION_HOLE) + 1;
}

bool contest_was_paused(const struct contest *contest, int lag)
{
    int beat = (contest->beat - lag) & AGE_MAX;
    return contest->pauses[beat / 8] >> beat % 8 & 1;
}

static void note_pause(struct contest *contest, bool paused)
{
    uint8_t *bits = &contest->pauses[contest->beat / 8];
    int bit = 1 << contest->beat % 8;
    *bits = (uint8_t)(paused ? *bits | bit : *bits & ~bit);
}

// ---- Commands

static void choose(struct contest *contest, int index)
{
    struct seat *seat = &contest->seats[index];
    int pressed = seat->pad.pressed;
    if (pressed & (BUTTON_A | BUTTON_B)) {
        seat->wish = pressed & BUTTON_A ? WISH_PLAY : WISH_NONE;
    }
    if (seat->wish == WISH_PLAY) {
        return;
    }
    int down = !!(pressed & BUTTON_DOWN) - !!(pressed & BUTTON_UP);
    seat->cursor = int_clamp(seat->cursor + down, 0, contest_option_count(contest, index) - 1);
    if (seat->cursor == OPTION_HOLE) {
        contest->random_hole ^= !!(pressed & (BUTTON_LEFT | BUTTON_RIGHT));
    } else {
        int *level = seat->cursor == OPTION_LEVEL ? &seat->level : &contest->seats[1].level;
        *level = int_clamp(*level + pad_slide(&seat->pad), 1, START_LEVEL_MAX);
    }
}

static void play(struct contest *contest, int index, int lag)
{
    struct seat *seat = &contest->seats[index];
    if (seat_is_in_menus(seat) || contest_was_paused(contest, lag)) {
        seat->well.countdown = COUNT_TIME;
        return;
    }
    struct terms terms = contest_terms(contest);
    int sent = well_advance(&seat->well, &terms, &seat->pad, lag);
    if (sent > 0 && contest->mode != MODE_SOLO) {
        well_send(&contest->seats[1 - index].well, sent);
    }
}

void contest_command(struct contest *contest, int index, const struct command *command)
{
    struct seat *seat = &contest->seats[index];
    pad_read(&seat->pad, command);
    if (contest->phase == PHASE_SETUP) {
        choose(contest, index);
    } else if (contest->phase == PHASE_PLAY) {
        play(contest, index, int_clamp((int32_t)(contest->tick - command->seen_tick), 0, AGE_MAX));
    } else if (contest->phase_age >= RESULT_GUARD && (seat->pad.pressed & (BUTTON_A | BUTTON_B))) {
        seat->wish = seat->pad.pressed & BUTTON_A ? WISH_PLAY : WISH_SETUP;
    }
}

// ---- The end of a tick

static void enter(struct contest *contest, enum phase phase)
{
    contest->phase = phase;
    contest->phase_age = 0;
    contest->seats[0].wish = contest->seats[1].wish = WISH_NONE;
}

static void begin_round(struct contest *contest)
{
    enter(contest, PHASE_PLAY);
    contest->round++;
    struct terms terms = contest_terms(contest);
    for (int i = 0; i < contest_seat_count(contest); i++) {
        well_start(&contest->seats[i].well, &terms, contest->seats[i].level);
    }
}

// Whoever has sat longest is the host, and the watcher in the lowest slot takes a free seat.
static void fill_seats(struct contest *contest, unsigned present)
{
    struct seat *seats = contest->seats;
    for (int i = SEATS - 1; i >= 0; i--) {
        if (seats[i].absence == ABSENCE_MAX) {
            seats[0] = seats[1 - i];
            seats[0].wins = 0;
            seats[1] = new_seat(NOBODY);
        }
    }
    for (int player = 0; player < PLAYERS_MAX; player++) {
        int free = seats[0].player == NOBODY ? 0 : contest_seat_count(contest) - 1;
        if ((present >> player & 1) && contest_seat_of(contest, player) == NO_SEAT &&
            seats[free].player == NOBODY) {
            seats[free] = new_seat(player);
        }
    }
}

static void settle_setup(struct contest *contest, unsigned present)
{
    fill_seats(contest, present);
    for (int i = 0; i < contest_seat_count(contest); i++) {
        if (contest->seats[i].player != MACHINE && contest->seats[i].wish != WISH_PLAY) {
            return;
        }
    }
    begin_round(contest);
}

static bool has_lost(const struct seat *seat)
{
    return seat->well.topped_out || seat_is_deserted(seat);
}

static void settle_play(struct contest *contest)
{
    bool first_lost = has_lost(&contest->seats[0]);
    bool second_lost = contest->mode == MODE_SOLO ? first_lost : has_lost(&contest->seats[1]);
    if (!first_lost && !second_lost) {
        return;
    }
    enter(contest, PHASE_RESULT);
    contest->winner = first_lost == second_lost ? NO_SEAT : first_lost;
    if (contest->winner != NO_SEAT) {
        int *wins = &contest->seats[contest->winner].wins;
        *wins = int_min(*wins + 1, WINS_MAX);
    }
}

static void settle_result(struct contest *contest)
{
    int wish = WISH_NONE, deserted = 0;
    for (int i = 0; i < contest_seat_count(contest); i++) {
        wish = int_max(wish, contest->seats[i].wish);
        deserted += seat_is_deserted(&contest->seats[i]);
    }
    if (wish == WISH_PLAY && deserted == 0) {
        begin_round(contest);
    } else if (wish != WISH_NONE || deserted == contest_seat_count(contest)) {
        enter(contest, PHASE_SETUP);
    }
}

static void take_attendance(struct seat *seat, const struct tick *tick)
{
    if (seat->player < 0 || seat_is_deserted(seat)) {
        return;
    }
    if (tick->arrived >> seat->player & 1) {
        seat->absence = ABSENCE_MAX; // the slot is somebody else's now
    } else {
        seat->absence = tick->present >> seat->player & 1 ? 0 : seat->absence + 1;
    }
}

static bool is_holding_up_play(const struct seat *seat)
{
    return seat_is_in_menus(seat) || seat->absence > 0;
}

static void play_machine(struct contest *contest, struct bot_memory *memory)
{
    struct terms terms = contest_terms(contest);
    struct command command = {.seen_tick = contest->tick - 1};
    command.buttons = bot_buttons(memory, &contest->seats[1].well, &terms, 1);
    contest_command(contest, 1, &command);
}

void contest_step(struct contest *contest, const struct tick *tick, struct bot_memory *memory)
{
    struct seat *seats = contest->seats;
    contest->tick = tick->number;
    contest->beat = (contest->beat + 1) & AGE_MAX;
    contest->phase_age = int_min(contest->phase_age + 1, PHASE_AGE_MAX);
    note_pause(contest, contest_was_paused(contest, 1));
    for (int i = 0; i < SEATS; i++) {
        if (contest->mode == MODE_VERSUS) {
            take_attendance(&seats[i], tick);
        }
        well_age_warnings(&seats[i].well);
    }

    for (int i = 0; i < tick->command_count; i++) {
        int seat = contest_seat_of(contest, tick->commands[i].player);
        if (seat != NO_SEAT) {
            contest_command(contest, seat, &tick->commands[i]);
        }
    }
    if (contest->mode == MODE_MACHINE && contest->phase == PHASE_PLAY) {
        play_machine(contest, memory);
    }

    if (contest->phase == PHASE_SETUP) {
        settle_setup(contest, tick->present);
    } else if (contest->phase == PHASE_PLAY) {
        settle_play(contest);
    } else {
        settle_result(contest);
    }
    note_pause(contest, contest->phase == PHASE_PLAY &&
                            (is_holding_up_play(&seats[0]) || is_holding_up_play(&seats[1])));
}
