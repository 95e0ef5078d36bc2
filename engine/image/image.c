#include "engine/image/image.h"

#include <stdlib.h>
#include <string.h>

bool image_create(struct image *image, int width, int height)
{
    *image = (struct image){.width = width, .height = height};
    image->pixels = malloc(image_area(image) * sizeof *image->pixels);
    return image->pixels != NULL;
}

bool image_copy(struct image *copy, const struct image *original)
{
    if (!image_create(copy, original->width, original->height)) {
        return false;
    }
    memcpy(copy->pixels, original->pixels, image_area(copy) * sizeof *copy->pixels);
    return true;
}

void image_free(struct image *image)
{
    free(image->pixels);
    *image = (struct image){0};
}

void image_key_black(const struct image *image)
{
    size_t area = image_area(image);
    for (size_t i = 0; i < area; i++) {
        if (image->pixels[i] < IMAGE_OPAQUE) {
            return;
        }
    }
    for (size_t i = 0; i < area; i++) {
        if (image->pixels[i] == IMAGE_OPAQUE) {
            image->pixels[i] = 0;
        }
    }
}
