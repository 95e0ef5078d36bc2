// A picture as coloured half-blocks, two pixels to a character cell. Only the cells that changed
// are sent, and a colour only when it differs from the last.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Room after a frame's text, for the caller's own.
enum { TERMINAL_TEXT_SPARE = 16 };

struct terminal_picture {
    int columns, rows;
    bool true_colour; // else xterm's 256
    uint32_t *pixels; // columns by 2 * rows, to draw in
    uint32_t *shown;  // the terminal's own colour for each pixel
    char *text;
};

// Sets the size, and forgets what is shown. Returns 0, or -ENOMEM with the picture freed.
int terminal_picture_resize(struct terminal_picture *picture, int columns, int rows);
void terminal_picture_free(struct terminal_picture *picture);

// Fills `text` with what brings the terminal up to date, and returns its length.
size_t terminal_picture_encode(struct terminal_picture *picture);
