// From one piece to the next: locking, clearing, rising and dealing.
#include "engine/games/blocks/well.h"

#include <string.h>

#include "engine/maths/integer.h"

// Each is multiplied by the level.
static const int CLEAR_POINTS[PIECE_CELLS + 1] = {0, 100, 300, 600, 1000};
enum { CHAIN_POINTS = 50, LIFT_MAX = 2 };

int well_level(const struct well *well)
{
    return int_min(well->start_level + well->lines / LINES_PER_LEVEL, LEVEL_MAX);
}

void well_note(struct well *well, enum event event)
{
    well->counts[event]++;
    well->ages[event] = 0;
}

void well_add_score(struct well *well, int points)
{
    well->score = int_min(well->score + points, SCORE_MAX);
}

static void top_out(struct well *well)
{
    well->topped_out = true;
    well->piece = (struct piece){0};
}

// A piece appears just under the rim or, if the stack is in the way, as far as just over it.
static void bring_in(struct well *well, int kind)
{
    struct piece piece = {kind, 0, (COLUMNS - piece_box(kind)) / 2, HIDDEN_ROWS};
    while (!stack_has_room(&well->stack, piece)) {
        if (--piece.y < HIDDEN_ROWS - LIFT_MAX) {
            top_out(well);
            return;
        }
    }
    well->piece = piece;
    well->lowest = piece.y;
    well->fall = well->resting = well->resets = well->soft_drop = 0;
}

static int deal(struct well *well, const struct terms *terms)
{
    int kind = piece_dealt(terms->seed, well->dealt);
    well->dealt = (well->dealt + 1) % DEALT_MAX;
    return kind;
}

void well_start(struct well *well, const struct terms *terms, int level)
{
    *well = (struct well){.start_level = level, .countdown = COUNT_TIME};
    memset(well->ages, AGE_MAX, sizeof well->ages);
    bring_in(well, deal(well, terms));
}

void well_hold(struct well *well, const struct terms *terms)
{
    int kind = well->held ? well->held : deal(well, terms);
    well->held = well->piece.kind;
    well->has_swapped = true;
    well_note(well, EVENT_HOLD);
    bring_in(well, kind);
}

static void raise_due_lines(struct well *well, const struct terms *terms)
{
    for (int i = 0; i < well->due; i++) {
        well->topped_out |= !stack_raise(&well->stack, terms->hole);
    }
    well->waiting -= well->due;
    memmove(well->waited, well->waited + well->due, well->waiting);
    memset(well->waited + well->waiting, 0, well->due);
    well->risen = well->due;
    well->due = 0;
    well_note(well, EVENT_RISE);
}

static void go_on(struct well *well, const struct terms *terms)
{
    stack_remove_rows(&well->stack, stack_full_rows(&well->stack));
    if (well->due > 0) {
        raise_due_lines(well, terms);
    }
    well->has_swapped = false;
    if (!well->topped_out) {
        bring_in(well, deal(well, terms));
    }
}

static void score_lines(struct well *well, int lines)
{
    int level = well_level(well);
    well_add_score(well, (CLEAR_POINTS[lines] + CHAIN_POINTS * well->chain) * level);
    well->chain = int_min(well->chain + 1, ROWS);
    well->lines = int_min(well->lines + lines, LINES_MAX);
    well->cleared = lines;
    well_note(well, lines == PIECE_CELLS ? EVENT_CLEAR_FOUR : EVENT_CLEAR);
    if (well_level(well) > level) {
        well_note(well, EVENT_LEVEL);
    }
}

static bool is_over_the_rim(struct piece piece)
{
    struct spot spots[PIECE_CELLS];
    piece_spots(piece, spots);
    int bottom = 0;
    for (int i = 0; i < PIECE_CELLS; i++) {
        bottom = int_max(bottom, spots[i].y);
    }
    return bottom < HIDDEN_ROWS;
}

// Lines that the player had not seen yet stay waiting. So what a unit predicts of its own well is
// never undone by lines that were on their way.
static int count_seen_lines(const struct well *well, int lag)
{
    int seen = 0;
    while (seen < well->waiting && well->waited[seen] >= lag) {
        seen++;
    }
    return seen;
}

static int lock(struct well *well, const struct terms *terms, int lag)
{
    stack_put(&well->stack, well->piece);
    well->locked = well->piece;
    well->piece = (struct piece){0};
    well->due = count_seen_lines(well, lag);
    well_note(well, EVENT_LOCK);

    int lines = int_min(int_count_bits(stack_full_rows(&well->stack)), PIECE_CELLS);
    if (lines > 0) {
        score_lines(well, lines);
        well->clearing = CLEAR_TIME;
        return lines - 1;
    }
    well->chain = 0;
    if (is_over_the_rim(well->locked)) {
        top_out(well);
    } else {
        go_on(well, terms);
    }
    return 0;
}

int well_advance(struct well *well, const struct terms *terms, const struct pad *pad, int lag)
{
    for (int event = 0; event < EVENTS; event++) {
        well->ages[event] += well->ages[event] < AGE_MAX;
    }
    if (well->topped_out) {
        return 0;
    }
    if (well->countdown > 0) {
        if (well->countdown-- % COUNT_BEAT == 0) {
            well_note(well, EVENT_COUNT_BEAT);
        }
        return 0;
    }
    if (well->clearing > 0) {
        well->early |= pad->pressed & (BUTTON_A | BUTTON_B | BUTTONS_HOLD);
        well->drop_guard = 0;
        if (--well->clearing == 0) {
            go_on(well, terms);
        }
        return 0;
    }
    return well_steer(well, terms, pad) ? lock(well, terms, lag) : 0;
}

void well_send(struct well *well, int lines)
{
    // More than fill the well could make no difference.
    well->waiting = int_min(well->waiting + lines, ROWS);
    well_note(well, EVENT_WARNING);
}

void well_age_warnings(struct well *well)
{
    for (int i = 0; i < well->waiting; i++) {
        well->waited[i] += well->waited[i] < AGE_MAX;
    }
}
