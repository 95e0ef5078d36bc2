#include "port/picture_file.h"

#include <errno.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/match/wire.h"

static bool has_suffix(const char *path, const char *suffix)
{
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, suffix) == 0;
}

bool picture_file_is_named_well(const char *path)
{
    return has_suffix(path, ".bmp") || has_suffix(path, ".png");
}

static uint32_t read_pixel(const struct canvas *canvas, int x, int y)
{
    const void *row = (const char *)canvas->pixels + (size_t)y * canvas->pitch;
    if (canvas->format == PIXEL_XRGB8888) {
        return ((const uint32_t *)row)[x];
    }
    uint32_t packed = ((const uint16_t *)row)[x];
    uint32_t high = (packed & 0xf800) << 8 | (packed & 0x07e0) << 5 | (packed & 0x001f) << 3;
    // The top bits fill the bottom ones too, so that full brightness stays full.
    return high | (high >> 5 & 0x070007) | (high >> 6 & 0x000300);
}

// Blue, green and red, with the bottom row first and rows padded to 4 bytes, as BMP has them.
static uint8_t *make_rows(const struct canvas *canvas, int pitch)
{
    uint8_t *rows = calloc(canvas->height, pitch);
    for (int y = 0; rows && y < canvas->height; y++) {
        struct wire_writer row = {rows + (size_t)(canvas->height - 1 - y) * pitch, pitch, 0};
        for (int x = 0; x < canvas->width; x++) {
            wire_put(&row, read_pixel(canvas, x, y), 3);
        }
    }
    return rows;
}

static bool write_bmp(FILE *file, const struct canvas *canvas, const uint8_t *rows, int pitch)
{
    enum { HEADERS = 54, INFO_HEADER = 40, ONE_PLANE_OF_24_BITS = 24 << 16 | 1 };
    uint32_t size = (uint32_t)pitch * canvas->height;
    const uint32_t fields[] = {
        HEADERS + size,       0, HEADERS, INFO_HEADER, canvas->width, canvas->height,
        ONE_PLANE_OF_24_BITS, 0, size};
    uint8_t headers[HEADERS] = {'B', 'M'};
    struct wire_writer writer = {headers, sizeof headers, 2};
    for (int i = 0; i < COUNT_OF(fields); i++) {
        wire_put(&writer, fields[i], 4);
    }
    return fwrite(headers, sizeof headers, 1, file) && fwrite(rows, size, 1, file);
}

static bool write_png(FILE *file, const struct canvas *canvas, const uint8_t *rows, int pitch)
{
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = canvas->width,
                     .height = canvas->height,
                     .format = PNG_FORMAT_BGR};
    return png_image_write_to_stdio(&png, file, 0, rows, -pitch, NULL);
}

bool picture_file_write(const char *path, const struct canvas *canvas)
{
    int pitch = (canvas->width * 3 + 3) & ~3;
    uint8_t *rows = make_rows(canvas, pitch);
    FILE *file = rows ? fopen(path, "wb") : NULL;
    bool written =
        file && (has_suffix(path, ".png") ? write_png : write_bmp)(file, canvas, rows, pitch);
    if (file && fclose(file)) {
        written = false;
    }
    if (!written) {
        fprintf(stderr, "warren: cannot write the picture: %s\n", strerror(errno));
    }
    free(rows);
    return written;
}
