#include "port/image_file_png.h"

#include <png.h>

#include "engine/match/level_source.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "B, G, R, A must read as 0xAARRGGBB");

struct source {
    struct span start; // comes first
    FILE *stream;
};

bool image_file_png_measure(struct span head, struct image_header *found)
{
    // The format fixes where the size is. png_read_info would go on through every chunk up to the
    // pixels, and calls a size above its own limit invalid.
    enum { SIGNATURE_SIZE = 8, WIDTH_AT = 16, HEIGHT_AT = 20 };
    png_const_bytep bytes = (png_const_bytep)head.at;
    if (span_size(head) < IMAGE_FILE_PNG_START_SIZE || png_sig_cmp(bytes, 0, SIGNATURE_SIZE) != 0) {
        return false;
    }
    *found = (struct image_header){.width = png_get_int_32(bytes + WIDTH_AT),
                                   .height = png_get_int_32(bytes + HEIGHT_AT)};
    return found->width > 0 && found->height > 0;
}

static void on_error(png_structp png, png_const_charp message)
{
    snprintf(png_get_error_ptr(png), FINDING_TEXT_SIZE, "the PNG is damaged or cut short (%s)",
             message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

// libpng asks for a palette three bytes at a time, and fread() costs far more than those.
static void read_bytes(png_structp png, png_bytep bytes, size_t count)
{
    enum { FEW = 8 };
    struct source *source = png_get_io_ptr(png);
    size_t done = 0;
    while (done < count && !span_is_empty(source->start)) {
        bytes[done++] = (png_byte)*source->start.at++;
    }
    done += count > FEW ? fread(bytes + done, 1, count - done, source->stream) : 0;
    for (int byte; done < count && (byte = getc_unlocked(source->stream)) != EOF;) {
        bytes[done++] = (png_byte)byte;
    }
    if (done < count) {
        png_error(png, "Read Error");
    }
}

static void read_rows(png_structp png, png_infop info, const struct image *image, size_t pixel_size)
{
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    if (png_get_rowbytes(png, info) != (size_t)image->width * pixel_size) {
        png_error(png, "unexpected row size");
    }
    for (int pass = 0; pass < passes; pass++) {
        for (int y = 0; y < image->height; y++) {
            png_read_row(png, (png_bytep)(image->pixels + y * image->width), NULL);
        }
    }
}

static void read_colours(png_structp png, png_infop info, const struct image *image)
{
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    png_set_bgr(png);
    read_rows(png, info, image, sizeof *image->pixels);
}

// An index past the palette's end is black, as libpng has it.
static void get_palette(png_structp png, png_infop info, uint32_t pixels[PNG_MAX_PALETTE_LENGTH])
{
    png_colorp colours = NULL;
    png_bytep alphas = NULL;
    int colour_count = 0, alpha_count = 0;
    png_get_PLTE(png, info, &colours, &colour_count);
    png_get_tRNS(png, info, &alphas, &alpha_count, NULL);
    for (int i = 0; i < PNG_MAX_PALETTE_LENGTH; i++) {
        png_color colour = i < colour_count ? colours[i] : (png_color){0};
        uint32_t alpha = i < alpha_count ? alphas[i] : 0xff;
        pixels[i] = alpha << 24 | (uint32_t)(colour.red << 16 | colour.green << 8 | colour.blue);
    }
}

// The game's own art is of this kind. libpng would take five times as long to look its colours up.
static void read_indices(png_structp png, png_infop info, const struct image *image)
{
    uint32_t palette[PNG_MAX_PALETTE_LENGTH];
    get_palette(png, info, palette);
    png_set_packing(png);
    png_set_check_for_invalid_index(png, 0);
    read_rows(png, info, image, 1);
    for (int y = 0; y < image->height; y++) {
        // The indices lie at the start of the row that they become, so it is filled from its end.
        uint32_t *row = image->pixels + y * image->width;
        const uint8_t *indices = (const uint8_t *)row;
#pragma GCC unroll 8
        for (int x = image->width - 1; x >= 0; x--) {
            row[x] = palette[indices[x]];
        }
    }
}

// Not libpng's simplified interface: that applies the file's gamma, which no cub3D does.
static void read_pixels(png_structp png, png_infop info, const struct image *image)
{
    // Skip all chunks that do not hold pixels: a compressed comment can expand without bound.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
#ifdef PNG_IGNORE_ADLER32
    png_set_option(png, PNG_IGNORE_ADLER32, PNG_OPTION_ON); // each chunk has a CRC as well
#endif
    png_read_info(png, info);
    if (png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE) {
        read_indices(png, info, image);
    } else {
        read_colours(png, info, image);
    }
}

static bool try_read_pixels(png_structp png, png_infop info, const struct image *image)
{
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    read_pixels(png, info, image);
    return true;
}

bool image_file_png_decode(const char start[IMAGE_FILE_PNG_START_SIZE], FILE *stream,
                           const struct image *image, char *why)
{
    struct source source = {{start, start + IMAGE_FILE_PNG_START_SIZE}, stream};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, why, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    bool decoded = false;
    if (info) {
        png_set_read_fn(png, &source, read_bytes);
        decoded = try_read_pixels(png, info, image);
    } else {
        snprintf(why, FINDING_TEXT_SIZE, "there is not enough memory");
    }
    png_destroy_read_struct(&png, &info, NULL);
    return decoded;
}
