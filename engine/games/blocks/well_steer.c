// The falling piece: what the buttons and gravity do to it.
#include "engine/games/blocks/well.h"
#include "engine/maths/integer.h"

// By level: how long a piece takes over a row, in tenths of a command.
static const int ROW_TIMES[LEVEL_MAX] = {600, 480, 380, 300, 240, 190, 150, 120, 95, 75,
                                         58,  45,  34,  26,  19,  14,  10,  6,   3,  1};

enum { SOFT_DROP_SPEED = FALL_ROW / 2, SOFT_DROP_POINTS = 1, HARD_DROP_POINTS = 2 };

static struct piece shifted(const struct well *well, int across, int down)
{
    struct piece piece = well->piece;
    return (struct piece){piece.kind, piece.turn, piece.x + across, piece.y + down};
}

static bool can_shift(const struct well *well, int across, int down)
{
    return stack_has_room(&well->stack, shifted(well, across, down));
}

static void note_move(struct well *well, enum event event)
{
    if (well->resting > 0 && well->resets < LOCK_RESETS_MAX) {
        well->resting = 0;
        well->resets++;
    }
    well_note(well, event);
}

// A thumb that rocks sideways often brushes Up. On a diagonal it therefore counts only if the piece
// has no further to go that way.
static bool wants_hard_drop(const struct well *well, const struct pad *pad)
{
    return (pad->pressed & BUTTON_UP) && well->drop_guard == 0 &&
           (pad->way == 0 || !can_shift(well, pad->way, 0));
}

static void drop_hard(struct well *well)
{
    struct piece landed = stack_landing(&well->stack, well->piece);
    well->dropped = landed.y - well->piece.y;
    well->piece = landed;
    well_add_score(well, HARD_DROP_POINTS * well->dropped);
    well_note(well, EVENT_DROP);
}

static void fall(struct well *well)
{
    int speed = int_divide_up(10 * FALL_ROW, ROW_TIMES[well_level(well) - 1]);
    well->fall += well->soft_drop ? int_max(speed, SOFT_DROP_SPEED) : speed;
    for (; well->fall >= FALL_ROW && can_shift(well, 0, 1); well->fall -= FALL_ROW) {
        well->piece.y++;
        well_add_score(well, well->soft_drop ? SOFT_DROP_POINTS : 0);
    }
    if (well->piece.y > well->lowest) {
        well->lowest = well->piece.y;
        well->resting = well->resets = 0;
    }
}

static bool has_rested(struct well *well)
{
    if (can_shift(well, 0, 1)) {
        return false;
    }
    well->fall = 0;
    if (++well->resting < LOCK_DELAY) {
        return false;
    }
    well->drop_guard = DROP_GUARD;
    return true;
}

bool well_steer(struct well *well, const struct terms *terms, const struct pad *pad)
{
    int pressed = pad->pressed | well->early;
    well->early = 0;
    if ((pressed & BUTTONS_HOLD) && !well->has_swapped) {
        well_hold(well, terms);
    }
    if (well->topped_out) {
        return false;
    }
    int way = !!(pressed & BUTTON_A) - !!(pressed & BUTTON_B);
    if (way && stack_turn(&well->stack, &well->piece, way)) {
        note_move(well, EVENT_TURN);
    }
    int slide = pad_slide(pad);
    if (slide && can_shift(well, slide, 0)) {
        well->piece.x += slide;
        note_move(well, EVENT_MOVE);
    }
    if (wants_hard_drop(well, pad)) {
        drop_hard(well);
        return true;
    }
    well->drop_guard -= well->drop_guard > 0;
    if (pressed & BUTTON_DOWN) {
        well->fall = FALL_ROW - SOFT_DROP_SPEED; // so that the first row shows at once
    }
    well->soft_drop = (pressed & BUTTON_DOWN) || (well->soft_drop && (pad->held & BUTTON_DOWN));
    fall(well);
    return has_rested(well);
}
