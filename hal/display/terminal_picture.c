#include "hal/display/terminal_picture.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NO_COLOUR UINT32_MAX
#define UPPER_HALF_BLOCK "\xe2\x96\x80"

enum { FOREGROUND = 38, BACKGROUND = 48 };
enum {
    CELL_TEXT_MAX =
        sizeof "\033[65535;65535H\033[38;2;255;255;255;48;2;255;255;255m" UPPER_HALF_BLOCK
};

struct pen {
    char *at;
    int column, row; // of the cursor
    uint32_t foreground, background;
};

int terminal_picture_resize(struct terminal_picture *picture, int columns, int rows)
{
    terminal_picture_free(picture);
    size_t cells = (size_t)columns * rows;
    picture->pixels = calloc(2 * cells, sizeof *picture->pixels);
    picture->shown = malloc(2 * cells * sizeof *picture->shown);
    picture->text = malloc(cells * CELL_TEXT_MAX + TERMINAL_TEXT_SPARE);
    if (!picture->pixels || !picture->shown || !picture->text) {
        terminal_picture_free(picture);
        return -ENOMEM;
    }
    memset(picture->shown, 0xff, 2 * cells * sizeof *picture->shown); // NO_COLOUR
    picture->columns = columns;
    picture->rows = rows;
    return 0;
}

void terminal_picture_free(struct terminal_picture *picture)
{
    free(picture->pixels);
    free(picture->shown);
    free(picture->text);
    *picture = (struct terminal_picture){.true_colour = picture->true_colour};
}

static int distance(const int a[3], const int b[3])
{
    return (a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]) +
           (a[2] - b[2]) * (a[2] - b[2]);
}

// xterm's colours 16 to 231 are a cube of the levels 0, 95, 135, 175, 215 and 255, and the rest are
// the greys 8, 18 ... 238.
static uint32_t nearest_of_256(uint32_t pixel)
{
    const int wanted[3] = {pixel >> 16 & 0xff, pixel >> 8 & 0xff, pixel & 0xff};
    int in_cube[3];
    int cube_index = 0;
    for (int i = 0; i < 3; i++) {
        int step = wanted[i] < 115 ? wanted[i] >= 48 : (wanted[i] - 35) / 40;
        in_cube[i] = step ? 55 + 40 * step : 0;
        cube_index = cube_index * 6 + step;
    }
    int grey_step = ((wanted[0] + wanted[1] + wanted[2]) / 3 - 3) / 10;
    grey_step = grey_step > 23 ? 23 : grey_step;
    int grey = 8 + 10 * grey_step;
    bool is_grey = distance(wanted, (int[]){grey, grey, grey}) < distance(wanted, in_cube);
    return is_grey ? 232 + grey_step : 16 + cube_index;
}

static uint32_t colour_of(const struct terminal_picture *picture, uint32_t pixel)
{
    return picture->true_colour ? pixel & 0xffffff : nearest_of_256(pixel);
}

static void put_colour(const struct terminal_picture *picture, struct pen *pen, int layer,
                       uint32_t colour)
{
    if (picture->true_colour) {
        pen->at += sprintf(pen->at, "%d;2;%u;%u;%u;", layer, colour >> 16, colour >> 8 & 0xff,
                           colour & 0xff);
    } else {
        pen->at += sprintf(pen->at, "%d;5;%u;", layer, colour);
    }
}

static void put_cell(const struct terminal_picture *picture, struct pen *pen, uint32_t upper,
                     uint32_t lower)
{
    bool is_plain = upper == lower;
    bool new_foreground = !is_plain && upper != pen->foreground;
    if (new_foreground || lower != pen->background) {
        pen->at = stpcpy(pen->at, "\033[");
        if (new_foreground) {
            put_colour(picture, pen, FOREGROUND, upper);
            pen->foreground = upper;
        }
        if (lower != pen->background) {
            put_colour(picture, pen, BACKGROUND, lower);
            pen->background = lower;
        }
        pen->at[-1] = 'm'; // in place of the last separator
    }
    pen->at = stpcpy(pen->at, is_plain ? " " : UPPER_HALF_BLOCK);
    pen->column++;
}

static void move_to(struct pen *pen, int column, int row)
{
    if (row != pen->row) {
        pen->at += sprintf(pen->at, "\033[%d;%dH", row + 1, column + 1);
    } else if (column != pen->column) {
        pen->at += sprintf(pen->at, "\033[%dC", column - pen->column);
    }
    pen->column = column;
    pen->row = row;
}

size_t terminal_picture_encode(struct terminal_picture *picture)
{
    struct pen pen = {
        .at = picture->text, .row = -1, .foreground = NO_COLOUR, .background = NO_COLOUR};
    for (int row = 0; row < picture->rows; row++) {
        for (int column = 0; column < picture->columns; column++) {
            int above = 2 * row * picture->columns + column;
            int below = above + picture->columns;
            uint32_t upper = colour_of(picture, picture->pixels[above]);
            uint32_t lower = colour_of(picture, picture->pixels[below]);
            if (upper != picture->shown[above] || lower != picture->shown[below]) {
                picture->shown[above] = upper;
                picture->shown[below] = lower;
                move_to(&pen, column, row);
                put_cell(picture, &pen, upper, lower);
            }
        }
    }
    return pen.at - picture->text;
}
