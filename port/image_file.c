#include "port/image_file.h"

#include <stdlib.h>

#include "engine/image/palette.h"
#include "engine/image/xpm.h"
#include "engine/image/xpm42.h"
#include "engine/maths/integer.h"
#include "port/image_file_png.h"

// Room for a licence in a comment before an XPM's first string.
enum { HEAD_SIZE = 64 << 10 };

// 4096x4096 fits: as text, which is held whole, with four characters a pixel; as a PNG, which is
// not, with 16 bits a channel and no compression.
enum { TEXT_SIZE_MAX = 72 << 20, PACKED_SIZE_MAX = 144 << 20 };

// Most of a game's pictures then take one system call to read.
enum { STREAM_BUFFER_SIZE = 16 << 10 };

struct format {
    bool (*measure)(struct span head, struct image_header *found);
    const char *(*decode_text)(struct span text, const struct image *image); // NULL for PNG
    size_t size_max;
};

static const struct format PNG_FORMAT = {image_file_png_measure, NULL, PACKED_SIZE_MAX};

// XPM has no reliable mark of its own, so it comes last.
static const struct format TEXT_FORMATS[] = {
    {xpm42_measure, xpm42_decode, TEXT_SIZE_MAX},
    {xpm_measure, xpm_decode, TEXT_SIZE_MAX},
};

struct opened {
    struct regular_file file;
    const struct format *format;
    struct image_header header;
    char start[IMAGE_FILE_PNG_START_SIZE]; // of a PNG, whose stream stands after it
};

static enum image_status explain(enum image_status status, const char *fault, char *why)
{
    if (fault) {
        snprintf(why, FINDING_TEXT_SIZE, "%s", fault);
    }
    return fault ? status : IMAGE_OK;
}

static const char *identify_text(struct opened *opened)
{
    char *head;
    size_t size = HEAD_SIZE;
    const char *fault = regular_file_read(&opened->file, &head, &size);
    for (int i = 0; i < COUNT_OF(TEXT_FORMATS) && !fault && !opened->format; i++) {
        if (TEXT_FORMATS[i].measure((struct span){head, head + size}, &opened->header)) {
            opened->format = &TEXT_FORMATS[i];
        }
    }
    free(head);
    rewind(opened->file.stream);
    return fault || opened->format ? fault : "it has no PNG, XPM or XPM42 header";
}

static const char *identify(struct opened *opened)
{
    size_t size = fread(opened->start, 1, sizeof opened->start, opened->file.stream);
    if (PNG_FORMAT.measure((struct span){opened->start, opened->start + size}, &opened->header)) {
        opened->format = &PNG_FORMAT;
        return NULL;
    }
    rewind(opened->file.stream);
    return identify_text(opened);
}

static enum image_status examine(struct opened *opened, char *why)
{
    const char *fault = identify(opened);
    if (fault) {
        return explain(IMAGE_BAD, fault, why);
    }
    if (opened->file.size > opened->format->size_max) {
        snprintf(why, FINDING_TEXT_SIZE, "it is over %zu MiB", opened->format->size_max >> 20);
        return IMAGE_TOO_LARGE;
    }
    if (opened->header.colours > PALETTE_COLOURS_MAX) {
        snprintf(why, FINDING_TEXT_SIZE, "it has over %d colours", PALETTE_COLOURS_MAX);
        return IMAGE_TOO_LARGE;
    }
    return IMAGE_OK;
}

static enum image_status decode(const struct opened *opened, const struct image *image, char *why)
{
    if (opened->header.width != image->width || opened->header.height != image->height) {
        return explain(IMAGE_BAD, "it changed while it was being read", why);
    }
    if (!opened->format->decode_text) {
        return image_file_png_decode(opened->start, opened->file.stream, image, why) ? IMAGE_OK
                                                                                     : IMAGE_BAD;
    }
    char *text;
    size_t size = opened->file.size;
    const char *fault = regular_file_read(&opened->file, &text, &size);
    if (!fault) {
        fault = opened->format->decode_text((struct span){text, text + size}, image);
    }
    free(text);
    return explain(IMAGE_BAD, fault, why);
}

enum image_status image_file_measure_and_close(struct regular_file file, struct image *image,
                                               char *why)
{
    struct opened opened = {.file = file};
    enum image_status status = examine(&opened, why);
    regular_file_close(&opened.file);
    *image = (struct image){.width = opened.header.width, .height = opened.header.height};
    return status;
}

enum image_status image_file_read_and_close(struct regular_file file, const struct image *image,
                                            char *why)
{
    struct opened opened = {.file = file};
    enum image_status status = examine(&opened, why);
    if (status == IMAGE_OK) {
        status = decode(&opened, image, why);
    }
    regular_file_close(&opened.file);
    return status;
}

enum image_status image_file_measure(const char *path, struct image *image, char *why)
{
    struct regular_file file;
    const char *fault = regular_file_open(&file, path);
    *image = (struct image){0};
    return fault ? explain(IMAGE_MISSING, fault, why)
                 : image_file_measure_and_close(file, image, why);
}

enum image_status image_file_read(const char *path, const struct image *image, char *why)
{
    struct regular_file file;
    const char *fault = regular_file_open(&file, path);
    return fault ? explain(IMAGE_MISSING, fault, why) : image_file_read_and_close(file, image, why);
}

enum image_status image_file_read_within(const char *path, struct image *image, size_t room,
                                         char *why)
{
    struct opened opened = {0};
    const char *fault = regular_file_open(&opened.file, path);
    if (fault) {
        return explain(IMAGE_MISSING, fault, why);
    }
    char buffer[STREAM_BUFFER_SIZE];
    setvbuf(opened.file.stream, buffer, _IOFBF, sizeof buffer);
    enum image_status status = examine(&opened, why);
    image->width = opened.header.width;
    image->height = opened.header.height;
    if (status == IMAGE_OK && room > 0 && (uint64_t)image->width * image->height <= room) {
        status = decode(&opened, image, why);
    }
    regular_file_close(&opened.file);
    return status;
}
