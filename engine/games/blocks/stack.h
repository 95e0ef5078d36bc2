// What lies in a well.
#pragma once

#include <stdbool.h>

#include "engine/games/blocks/piece.h"

// The first rows are above the rim, and out of sight.
enum { COLUMNS = 10, SEEN_ROWS = 20, HIDDEN_ROWS = 4, ROWS = HIDDEN_ROWS + SEEN_ROWS };

struct stack {
    uint8_t cells[ROWS][COLUMNS];
};

bool stack_has_room(const struct stack *stack, struct piece piece);

// Where a piece that has room would come to rest.
struct piece stack_landing(const struct stack *stack, struct piece piece);

// Turns a piece a quarter, clockwise for a `way` of 1 and back for -1, and kicks it off whatever is
// in the way. Returns false, and leaves it, if no kick finds room.
bool stack_turn(const struct stack *stack, struct piece *piece, int way);

// Leaves out what is beyond the well.
void stack_put(struct stack *stack, struct piece piece);

// A bit for each row, from the top.
uint32_t stack_full_rows(const struct stack *stack);
void stack_remove_rows(struct stack *stack, uint32_t rows);

// Pushes a line of rubble in from below. Returns false if that pushed something out at the top.
bool stack_raise(struct stack *stack, int hole);

// In rows, from the floor to the highest cell that is taken.
int stack_height(const struct stack *stack);
