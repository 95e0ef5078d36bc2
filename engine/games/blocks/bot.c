#include "engine/games/blocks/bot.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "engine/maths/integer.h"
#include "engine/maths/scramble.h"

enum { FULL_ROW = (1 << COLUMNS) - 1 };

// What each fault of a stack costs.
enum { COST_GAP = 60, COST_COVER = 6, COST_STEP = 5, COST_CLIFF = 6, COST_HEIGHT = 4 };

// Up to this height it saves up for several lines at once, since one alone sends nothing.
enum { SAFE_HEIGHT = 9 };
static const int SAVING_GAINS[PIECE_CELLS + 1] = {0, -30, 15, 60, 140};
enum { GAIN_LINE = 25, COST_PLUG = 45 };

// A bit for each cell that is taken.
struct outline {
    uint16_t rows[ROWS];
    int top; // no row above it has any
};

static struct outline outline_of(const struct stack *stack)
{
    struct outline outline = {.top = ROWS - stack_height(stack)};
    for (int y = outline.top; y < ROWS; y++) {
        for (int x = 0; x < COLUMNS; x++) {
            outline.rows[y] |= (stack->cells[y][x] != 0) << x;
        }
    }
    return outline;
}

// Of the stack that is left when its full rows have gone. Counts those in `lines`.
static int cost_of_gaps(const struct outline *outline, int heights[COLUMNS], int *lines)
{
    *lines = 0;
    for (int y = outline->top; y < ROWS; y++) {
        *lines += outline->rows[y] == FULL_ROW;
    }
    int cost = 0, height = ROWS - outline->top - *lines;
    unsigned roofed = 0, gaps_above = 0;
    for (int y = outline->top; y < ROWS; y++) {
        unsigned row = outline->rows[y];
        if (row == FULL_ROW) {
            continue;
        }
        for (unsigned tops = row & ~roofed; tops; tops &= tops - 1) {
            heights[__builtin_ctz(tops)] = height;
        }
        // A shaft under one roof, as rubble has, is a single gap.
        for (unsigned gaps = roofed & ~row & ~gaps_above; gaps; gaps &= gaps - 1) {
            cost += COST_GAP + COST_COVER * (heights[__builtin_ctz(gaps)] - height);
        }
        gaps_above = roofed & ~row;
        roofed |= row;
        height--;
    }
    return cost;
}

// Leaves out the column `open`, which may be none.
static int cost_of_steps(const int heights[COLUMNS], int open)
{
    int cost = 0;
    for (int x = 0; x + 1 < COLUMNS; x++) {
        int next = x + 1 + (x + 1 == open);
        if (x != open && next < COLUMNS) {
            int step = abs(heights[next] - heights[x]);
            cost += COST_STEP * step + COST_CLIFF * int_max(0, step - 2);
        }
    }
    return cost;
}

static int cost_of_landing(const struct outline *before, struct piece piece, int hole)
{
    struct outline outline = *before;
    struct spot spots[PIECE_CELLS];
    piece_spots(piece, spots);
    int cost = 0, plugs = 0;
    for (int i = 0; i < PIECE_CELLS; i++) {
        outline.rows[spots[i].y] |= 1 << spots[i].x;
        outline.top = int_min(outline.top, spots[i].y);
        cost += COST_HEIGHT * (ROWS - spots[i].y) / 2;
        plugs += spots[i].x == hole;
    }
    int heights[COLUMNS] = {0}, lines;
    cost += cost_of_gaps(&outline, heights, &lines);
    lines = int_min(lines, PIECE_CELLS);
    if (ROWS - before->top > SAFE_HEIGHT) {
        return cost + cost_of_steps(heights, -1) - GAIN_LINE * lines;
    }
    return cost + cost_of_steps(heights, hole) - SAVING_GAINS[lines] +
           (plugs > lines ? COST_PLUG : 0);
}

// Further turns only repeat these shapes.
static int turns_of(int kind)
{
    bool has_two = kind == PIECE_BEAM || kind == PIECE_STAIR || kind == PIECE_LEDGE;
    return kind == PIECE_CRATE ? 1 : has_two ? 2 : PIECE_TURNS;
}

static struct piece make_plan(const struct bot_question *question)
{
    struct outline outline = outline_of(&question->stack);
    struct piece best = {.kind = question->kinds[0]};
    int least = INT_MAX;
    for (int i = 0; i < 2 && question->kinds[i]; i++) {
        struct piece piece = {.kind = question->kinds[i],
                              .y = int_max(0, outline.top - PIECE_BOX_MAX)};
        for (piece.turn = 0; piece.turn < turns_of(piece.kind); piece.turn++) {
            for (piece.x = -2; piece.x < COLUMNS; piece.x++) {
                if (!stack_has_room(&question->stack, piece)) {
                    continue;
                }
                struct piece landed = stack_landing(&question->stack, piece);
                uint32_t whim =
                    scramble_pair(question->whim, (piece.kind * 4 + piece.turn) * 16 + piece.x);
                int cost = cost_of_landing(&outline, landed, question->hole) +
                           (int)((whim >> 24) * question->slip >> 8);
                if (cost < least) {
                    least = cost;
                    best = landed;
                }
            }
        }
    }
    return best;
}

static struct piece recall_plan(struct bot_memory *memory, const struct well *well,
                                const struct terms *terms, int seat)
{
    int spare = well->held ? well->held : piece_dealt(terms->seed, well->dealt);
    struct bot_question question = {
        .stack = well->stack,
        .kinds = {well->piece.kind, well->has_swapped ? PIECE_NONE : spare},
        .hole = terms->hole,
        .slip = int_max(12, 44 - 3 * well->start_level),
        .whim = scramble_pair(terms->seed + seat, well->counts[EVENT_LOCK])};
    if (memcmp(&question, &memory->question, sizeof question) != 0) {
        memory->question = question;
        memory->plan = make_plan(&question);
    }
    return memory->plan;
}

// It waits so long after anything that it does, which also lets each button go.
static bool is_ready(const struct well *well)
{
    static const enum event deeds[] = {EVENT_MOVE, EVENT_TURN, EVENT_HOLD, EVENT_LOCK};
    int pause = int_max(2, 26 - 2 * well_level(well));
    int idle = AGE_MAX;
    for (int i = 0; i < COUNT_OF(deeds); i++) {
        idle = int_min(idle, well->ages[deeds[i]]);
    }
    return idle >= pause;
}

uint16_t bot_buttons(struct bot_memory *memory, const struct well *well, const struct terms *terms,
                     int seat)
{
    struct piece piece = well->piece;
    if (piece.kind == PIECE_NONE || well->countdown > 0 || well->drop_guard > 0 ||
        !is_ready(well)) {
        return 0;
    }
    struct piece plan = recall_plan(memory, well, terms, seat);
    if (plan.kind != piece.kind) {
        return BUTTON_X;
    }
    int way = plan.turn == (piece.turn + PIECE_TURNS - 1) % PIECE_TURNS ? -1 : 1;
    if (plan.turn != piece.turn && stack_turn(&well->stack, &piece, way)) {
        return way > 0 ? BUTTON_A : BUTTON_B;
    }
    way = (plan.x > piece.x) - (plan.x < piece.x);
    piece.x += way;
    if (way && stack_has_room(&well->stack, piece)) {
        return way > 0 ? BUTTON_RIGHT : BUTTON_LEFT;
    }
    return BUTTON_UP;
}
