#include "engine/games/blocks/stack.h"

#include <string.h>

#include "engine/maths/integer.h"

// Tried in order, for a clockwise turn; the other way mirrors them. Down comes before up, so that a
// piece tucks under an overhang rather than climbs it. The last four are the beam's alone.
static const struct spot KICKS[] = {{0, 0},   {-1, 0}, {1, 0},  {0, 1}, {-1, 1}, {1, 1}, {0, -1},
                                    {-1, -1}, {1, -1}, {-2, 0}, {2, 0}, {0, -2}, {0, 2}};
enum { BEAM_KICKS = 4 };

static bool is_inside(struct spot spot)
{
    return spot.x >= 0 && spot.x < COLUMNS && spot.y >= 0 && spot.y < ROWS;
}

static bool are_free(const struct stack *stack, const struct spot spots[PIECE_CELLS], int down)
{
    for (int i = 0; i < PIECE_CELLS; i++) {
        struct spot spot = {spots[i].x, spots[i].y + down};
        if (!is_inside(spot) || stack->cells[spot.y][spot.x]) {
            return false;
        }
    }
    return true;
}

bool stack_has_room(const struct stack *stack, struct piece piece)
{
    struct spot spots[PIECE_CELLS];
    piece_spots(piece, spots);
    return are_free(stack, spots, 0);
}

struct piece stack_landing(const struct stack *stack, struct piece piece)
{
    struct spot spots[PIECE_CELLS];
    piece_spots(piece, spots);
    for (int down = 1; are_free(stack, spots, down); down++) {
        piece.y++;
    }
    return piece;
}

bool stack_turn(const struct stack *stack, struct piece *piece, int way)
{
    int kicks = COUNT_OF(KICKS) - (piece->kind == PIECE_BEAM ? 0 : BEAM_KICKS);
    for (int i = 0; i < kicks; i++) {
        struct piece turned = {piece->kind, (piece->turn + PIECE_TURNS + way) % PIECE_TURNS,
                               piece->x + way * KICKS[i].x, piece->y + KICKS[i].y};
        if (stack_has_room(stack, turned)) {
            *piece = turned;
            return true;
        }
    }
    return false;
}

void stack_put(struct stack *stack, struct piece piece)
{
    struct spot spots[PIECE_CELLS];
    piece_spots(piece, spots);
    for (int i = 0; i < PIECE_CELLS; i++) {
        if (is_inside(spots[i])) {
            stack->cells[spots[i].y][spots[i].x] = piece_cell(piece.kind, spots, i);
        }
    }
}

uint32_t stack_full_rows(const struct stack *stack)
{
    uint32_t rows = 0;
    for (int y = 0; y < ROWS; y++) {
        rows |= memchr(stack->cells[y], 0, COLUMNS) ? 0 : 1U << y;
    }
    return rows;
}

static void part(struct stack *stack, int y, int side)
{
    for (int x = 0; y >= 0 && y < ROWS && x < COLUMNS; x++) {
        stack->cells[y][x] &= ~side;
    }
}

void stack_remove_rows(struct stack *stack, uint32_t rows)
{
    for (int y = 0; y < ROWS; y++) {
        if (rows >> y & 1) {
            part(stack, y - 1, JOIN_DOWN);
            part(stack, y + 1, JOIN_UP);
            memmove(stack->cells + 1, stack->cells, y * sizeof stack->cells[0]);
            memset(stack->cells[0], 0, COLUMNS);
        }
    }
}

// Rubble is laid like bricks, two cells to a stone, and breaks joint with the line above.
static void lay_rubble(struct stack *stack, int hole)
{
    const uint8_t *above = stack->cells[ROWS - 2];
    uint8_t *line = stack->cells[ROWS - 1];
    int probe = hole < COLUMNS / 2 ? COLUMNS - 2 : 0;
    int first = above[probe] & JOIN_RIGHT ? 1 : 0;
    memset(line, PIECE_RUBBLE << CELL_KIND_SHIFT, COLUMNS);
    line[hole] = 0;
    for (int x = first; x + 1 < COLUMNS; x += 2) {
        if (line[x] && line[x + 1]) {
            line[x] |= JOIN_RIGHT;
            line[x + 1] |= JOIN_LEFT;
        }
    }
}

bool stack_raise(struct stack *stack, int hole)
{
    bool had_room = stack_height(stack) < ROWS;
    memmove(stack->cells, stack->cells + 1, (ROWS - 1) * sizeof stack->cells[0]);
    lay_rubble(stack, hole);
    return had_room;
}

int stack_height(const struct stack *stack)
{
    static const uint8_t empty[COLUMNS];
    int y = 0;
    while (y < ROWS && memcmp(stack->cells[y], empty, COLUMNS) == 0) {
        y++;
    }
    return ROWS - y;
}
