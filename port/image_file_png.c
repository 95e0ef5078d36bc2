#include "port/image_file_png.h"

#include <png.h>

#include "engine/match/level_source.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "B, G, R, A must read as 0xAARRGGBB");

bool image_file_png_measure(struct span head, struct image_header *found)
{
    // The format fixes where the size is. png_read_info would go on through every chunk up to the
    // pixels, and calls a size above its own limit invalid.
    enum { SIGNATURE_SIZE = 8, WIDTH_AT = 16, HEIGHT_AT = 20, SIZE_END = 24 };
    png_const_bytep bytes = (png_const_bytep)head.at;
    if (span_size(head) < SIZE_END || png_sig_cmp(bytes, 0, SIGNATURE_SIZE) != 0) {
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

// Not libpng's simplified interface: that applies the file's gamma, which no cub3D does.
static void read_pixels(png_structp png, png_infop info, const struct image *image)
{
    // Skip all chunks that do not hold pixels: a compressed comment can expand without bound.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    png_set_bgr(png);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    if (png_get_rowbytes(png, info) != (size_t)image->width * sizeof *image->pixels) {
        png_error(png, "unexpected row size");
    }
    for (int pass = 0; pass < passes; pass++) {
        for (int y = 0; y < image->height; y++) {
            png_read_row(png, (png_bytep)(image->pixels + y * image->width), NULL);
        }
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

bool image_file_png_decode(FILE *stream, const struct image *image, char *why)
{
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, why, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    bool decoded = false;
    if (info) {
        png_init_io(png, stream);
        decoded = try_read_pixels(png, info, image);
    } else {
        snprintf(why, FINDING_TEXT_SIZE, "there is not enough memory");
    }
    png_destroy_read_struct(&png, &info, NULL);
    return decoded;
}
