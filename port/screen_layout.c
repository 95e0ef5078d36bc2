#include "port/screen_layout.h"

#include <string.h>

static int bytes_per_pixel(const struct canvas *canvas)
{
    return canvas->format == PIXEL_RGB565 ? 2 : 4;
}

static char *pixel_at(const struct canvas *canvas, int x, int y)
{
    return (char *)canvas->pixels + (size_t)y * canvas->pitch + x * bytes_per_pixel(canvas);
}

static bool is_affordable(const struct canvas *canvas, int64_t pixels_max)
{
    int width = canvas_picture_width(canvas);
    int height = canvas_picture_height(canvas);
    return int_max(width, height) <= CANVAS_SIDE_MAX && (int64_t)width * height <= pixels_max;
}

static int clamp_wish(int wish, int side)
{
    return int_min(int_max(wish, SCREEN_SIDE_MIN), side);
}

struct rect screen_layout(struct canvas *canvas, struct screen_wishes wishes)
{
    struct rect area = {0, 0, canvas->width, canvas->height};
    int scale = 1;
    if (wishes.width > 0 && wishes.height > 0) {
        bool sideways = canvas_is_sideways(canvas);
        int width = clamp_wish(sideways ? wishes.height : wishes.width, canvas->width);
        int height = clamp_wish(sideways ? wishes.width : wishes.height, canvas->height);
        scale = int_min(int_min(canvas->width / width, canvas->height / height), CANVAS_SCALE_MAX);
        area = (struct rect){(canvas->width - width * scale) / 2,
                             (canvas->height - height * scale) / 2, width * scale, height * scale};
    }
    canvas->pixels = pixel_at(canvas, area.x, area.y);
    canvas->width = area.width;
    canvas->height = area.height;
    canvas->scale = scale;

    int64_t pixels_max = wishes.pixels_max;
    if (wishes.scale > 0) {
        // A chosen scale may overrule the budget, but not leave too few pixels for a menu.
        int most = int_min(area.width, area.height) / SCREEN_SIDE_MIN;
        canvas->scale = int_clamp(int_min(wishes.scale, most), 1, CANVAS_SCALE_MAX);
        pixels_max = INT64_MAX;
    }
    while (canvas->scale < CANVAS_SCALE_MAX && !is_affordable(canvas, pixels_max)) {
        canvas->scale++;
    }
    return area;
}

void screen_clear_around(const struct canvas *whole, struct rect picture)
{
    size_t size = bytes_per_pixel(whole);
    int right = picture.x + picture.width;
    for (int y = 0; y < whole->height; y++) {
        bool is_beside = y >= picture.y && y < picture.y + picture.height;
        memset(pixel_at(whole, 0, y), 0, size * (is_beside ? picture.x : right));
        memset(pixel_at(whole, right, y), 0, size * (whole->width - right));
    }
}
