#include "engine/image/resample.h"

#include <stdlib.h>
#include <string.h>

#include "engine/maths/integer.h"

// Along an axis of `from` old and `to` new pixels, lengths are in units that make both whole: an
// old pixel is `to` long, and a new one `from`.

// Colours times alpha times length, summed down one old column.
struct column {
    uint32_t alpha, red, green, blue;
};

_Static_assert(255U * 255U <= UINT32_MAX / IMAGE_SIDE_MAX, "a column's sums must fit");

static int fitted_side(int side, int side_max)
{
    return side == 1 ? 1 : int_min(2 << int_log2((uint32_t)side - 1), side_max);
}

static uint32_t overlap(int old_pixel, int new_pixel, int from, int to)
{
    return (uint32_t)(int_min((old_pixel + 1) * to, (new_pixel + 1) * from) -
                      int_max(old_pixel * to, new_pixel * from));
}

static void add_row(struct column *columns, const uint32_t *row, int width, uint32_t length)
{
    for (int x = 0; x < width; x++) {
        uint32_t weight = (row[x] >> 24) * length;
        columns[x].alpha += weight;
        columns[x].red += (row[x] >> 16 & 0xFF) * weight;
        columns[x].green += (row[x] >> 8 & 0xFF) * weight;
        columns[x].blue += (row[x] & 0xFF) * weight;
    }
}

// An ARM1176 has no divider. Neighbours nearly always have the same alpha, so they share one
// reciprocal.
struct weight {
    uint64_t alpha, reciprocal;
    uint32_t alpha_bits;
};

enum { RECIPROCAL_BITS = 55 }; // the most that leaves room for a channel's eight

static struct weight weigh(uint64_t alpha, uint64_t area)
{
    return (struct weight){.alpha = alpha,
                           .reciprocal = alpha ? (UINT64_C(1) << RECIPROCAL_BITS) / alpha : 0,
                           .alpha_bits = (uint32_t)((alpha + area / 2) / area) << 24};
}

static uint32_t mean(uint64_t sum, const struct weight *weight)
{
    return (uint32_t)(((sum * weight->reciprocal >> (RECIPROCAL_BITS - 1)) + 1) / 2);
}

static void merge_columns(uint32_t *row, int width, const struct column *columns,
                          const struct image *source)
{
    struct weight weight = {0};
    int first = 0;
    for (int x = 0; x < width; x++) {
        while ((first + 1) * width <= x * source->width) {
            first++;
        }
        uint64_t alpha = 0, red = 0, green = 0, blue = 0;
        for (int old = first; old * width < (x + 1) * source->width; old++) {
            uint64_t length = overlap(old, x, source->width, width);
            alpha += columns[old].alpha * length;
            red += columns[old].red * length;
            green += columns[old].green * length;
            blue += columns[old].blue * length;
        }
        if (alpha != weight.alpha) {
            weight = weigh(alpha, image_area(source));
        }
        row[x] = weight.alpha_bits | mean(red, &weight) << 16 | mean(green, &weight) << 8 |
                 mean(blue, &weight);
    }
}

bool resample_to_powers_of_two(struct image *image, int side_max)
{
    int width = fitted_side(image->width, side_max);
    int height = fitted_side(image->height, side_max);
    if (width == image->width && height == image->height) {
        return true;
    }
    size_t columns_size = (size_t)image->width * sizeof(struct column);
    struct column *columns = malloc(columns_size);
    struct image fitted;
    if (!columns || !image_create(&fitted, width, height)) {
        free(columns);
        return false;
    }
    for (int y = 0; y < height; y++) {
        memset(columns, 0, columns_size);
        for (int old = y * image->height / height; old * height < (y + 1) * image->height; old++) {
            add_row(columns, image->pixels + old * image->width, image->width,
                    overlap(old, y, image->height, height));
        }
        merge_columns(fitted.pixels + y * width, width, columns, image);
    }
    free(columns);
    image_free(image);
    *image = fitted;
    return true;
}
