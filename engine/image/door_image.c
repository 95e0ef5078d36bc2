#include "engine/image/door_image.h"

#include "engine/maths/integer.h"

enum { SIDE = 64, STEEL = 0x5F7482, YELLOW = 0xD8A828, SOOT = 0x22252A, GLASS = 0x78C8D8 };

// A rectangle with a bevel that is lit from the upper left. Later plates lie over earlier ones.
struct plate {
    int left, top, right, bottom;
    uint32_t rgb;
    int relief; // percent of light that the bevel adds: above 0 is raised, below it sunken
};

static const struct plate plates[] = {
    {0, 0, 63, 63, STEEL, 45},      {6, 6, 57, 24, 0x4C5E6B, -35}, {20, 11, 43, 19, GLASS, -60},
    {6, 38, 57, 48, 0x4C5E6B, -35}, {46, 27, 57, 35, SOOT, -40},   {48, 30, 55, 32, 0xB4BEC4, 30},
    {3, 53, 60, 60, YELLOW, -35},
};

static uint32_t lit(uint32_t rgb, int percent)
{
    uint32_t pixel = IMAGE_OPAQUE;
    for (int shift = 0; shift < 24; shift += 8) {
        pixel |= (uint32_t)int_min((int)(rgb >> shift & 0xFF) * percent / 100, 255) << shift;
    }
    return pixel;
}

static void paint(const struct image *image, const struct plate *plate)
{
    for (int y = plate->top; y <= plate->bottom; y++) {
        for (int x = plate->left; x <= plate->right; x++) {
            int bevel =
                (x == plate->left || y == plate->top) - (x == plate->right || y == plate->bottom);
            int grain = (x * 37 + y / 6 * 11) % 7;
            bool stripe = plate->rgb == YELLOW && (x + y) / 5 % 2;
            image->pixels[y * SIDE + x] =
                lit(stripe ? SOOT : plate->rgb, 105 - y / 4 + grain + bevel * plate->relief);
        }
    }
}

bool door_image_create(struct image *image)
{
    if (!image_create(image, SIDE, SIDE)) {
        return false;
    }
    for (int i = 0; i < COUNT_OF(plates); i++) {
        paint(image, &plates[i]);
    }
    return true;
}
