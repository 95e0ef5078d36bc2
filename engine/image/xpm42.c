#include "engine/image/xpm42.h"

#include "engine/image/palette.h"

struct header {
    struct palette_sizes sizes;
    bool monochrome;
};

static bool take_header(struct span *text, struct header *header)
{
    *text = span_without_byte_order_mark(*text);
    if (!span_is(span_trim(span_take_line(text)), "!XPM42")) {
        return false;
    }
    struct span line = span_take_line(text);
    if (!palette_take_sizes(&line, &header->sizes)) {
        return false;
    }
    struct span mode = span_take_word(&line);
    header->monochrome = span_is(mode, "m");
    return header->monochrome || span_is(mode, "c");
}

// `#RRGGBBAA`. Monochrome shows the luma of ITU-R BT.601.
static bool parse_colour(struct span value, bool monochrome, uint32_t *colour)
{
    uint32_t rgba;
    if (!span_take_prefix(&value, "#") || span_size(value) != 8 || !span_to_hex(value, &rgba)) {
        return false;
    }
    uint32_t luma = (299 * (rgba >> 24) + 587 * (rgba >> 16 & 0xFF) + 114 * (rgba >> 8 & 0xFF));
    *colour = rgba << 24 | (monochrome ? luma / 1000 * 0x010101 : rgba >> 8);
    return true;
}

static const char *take_colour(struct span *text, const struct palette *palette, bool monochrome)
{
    struct span line = span_take_line(text);
    uint32_t colour;
    if (span_size(line) < palette->code_length ||
        !parse_colour(span_trim((struct span){line.at + palette->code_length, line.end}),
                      monochrome, &colour)) {
        return "a line of its colour table is not `code #RRGGBBAA`";
    }
    return palette_add(palette, line.at, colour);
}

bool xpm42_measure(struct span text, struct image_header *found)
{
    struct header header;
    if (!take_header(&text, &header)) {
        return false;
    }
    *found = header.sizes.image;
    return true;
}

const char *xpm42_decode(struct span text, const struct image *image)
{
    struct span rest = text;
    struct header header;
    if (!take_header(&rest, &header)) {
        return "its header is not `width height colours characters mode`";
    }
    struct palette palette;
    const char *fault = palette_create(&palette, &header.sizes, text.at);
    for (int i = 0; i < header.sizes.image.colours && !fault; i++) {
        fault = take_colour(&rest, &palette, header.monochrome);
    }
    for (int y = 0; y < image->height && !fault; y++) {
        fault = span_is_empty(rest) ? "it has fewer rows than its header says" : NULL;
        palette_decode_row(&palette, span_take_line(&rest), image->pixels + y * image->width,
                           image->width);
    }
    palette_free(&palette);
    return fault;
}
