#include "engine/image/palette.h"

#include <stdlib.h>

#include "engine/maths/integer.h"

// The table is at most half full, so chance never makes a search this long. Stopping there keeps
// the time linear for a file whose codes were chosen to collide.
enum { PROBES_MAX = 128 };

struct palette_slot {
    uint32_t code; // an offset into the text; 0, where the header is, marks a free slot
    uint32_t colour;
};

bool palette_take_sizes(struct span *line, struct palette_sizes *sizes)
{
    int *fields[] = {&sizes->image.width, &sizes->image.height, &sizes->image.colours,
                     &sizes->code_length};
    for (int i = 0; i < COUNT_OF(fields); i++) {
        struct span word = span_take_word(line);
        *fields[i] = span_take_number(&word);
        if (*fields[i] <= 0 || !span_is_empty(word)) {
            return false;
        }
    }
    return true;
}

const char *palette_create(struct palette *palette, const struct palette_sizes *sizes,
                           const char *text)
{
    *palette = (struct palette){.text = text, .code_length = (size_t)sizes->code_length};
    if (sizes->image.colours > PALETTE_COLOURS_MAX) {
        return "it has too many colours";
    }
    // Small palettes get room to spare, so that nearly every search ends at its first slot.
    palette->slot_bits = int_max(int_log2((uint32_t)sizes->image.colours * 2 - 1) + 1, 12);
    palette->slots = calloc((size_t)1 << palette->slot_bits, sizeof *palette->slots);
    return palette->slots ? NULL : "there is not enough memory";
}

void palette_free(struct palette *palette)
{
    free(palette->slots);
    palette->slots = NULL;
}

// Codes are mostly one or two bytes, for which a call to memcmp would cost more than the search.
static bool codes_equal(const char *a, const char *b, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (a[i] != b[i]) {
            return false;
        }
    }
    return true;
}

// The code's slot, or the free one that it would take, or NULL.
static inline struct palette_slot *find_slot(const struct palette *palette, const char *code)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < palette->code_length; i++) {
        hash = (hash ^ hash >> 15 ^ (unsigned char)code[i]) * UINT32_C(0x9E3779B1);
    }
    uint32_t first = hash >> (32 - palette->slot_bits);
    uint32_t mask = (UINT32_C(1) << palette->slot_bits) - 1;
    for (uint32_t probe = 0; probe < PROBES_MAX; probe++) {
        struct palette_slot *slot = &palette->slots[(first + probe) & mask];
        if (!slot->code || codes_equal(palette->text + slot->code, code, palette->code_length)) {
            return slot;
        }
    }
    return NULL;
}

const char *palette_add(const struct palette *palette, const char *code, uint32_t colour)
{
    struct palette_slot *slot = find_slot(palette, code);
    if (!slot) {
        return "too many of its colour codes collide";
    }
    *slot = (struct palette_slot){.code = (uint32_t)(code - palette->text), .colour = colour};
    return NULL;
}

void palette_decode_row(const struct palette *palette, struct span codes, uint32_t *pixels,
                        int width)
{
    int x = 0;
    for (; x < width && span_size(codes) >= palette->code_length; x++) {
        const struct palette_slot *slot = find_slot(palette, codes.at);
        pixels[x] = slot && slot->code ? slot->colour : IMAGE_OPAQUE;
        codes.at += palette->code_length;
    }
    for (; x < width; x++) {
        pixels[x] = IMAGE_OPAQUE;
    }
}
