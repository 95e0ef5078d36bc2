#include "engine/world/cub_images.h"

#include <stdio.h>

#include "engine/image/door_image.h"
#include "engine/image/resample.h"
#include "engine/maths/integer.h"

enum { NAME_SIZE = 1024 };

// Where each image may come from. Of two keys for one image the first that works is taken.
static const struct supply {
    enum cub_key key;
    enum level_image image;
} supplies[] = {
    {KEY_NORTH, LEVEL_NORTH},     {KEY_SOUTH, LEVEL_SOUTH},
    {KEY_WEST, LEVEL_WEST},       {KEY_EAST, LEVEL_EAST},
    {KEY_DOOR, LEVEL_DOOR},       {KEY_FLOOR_IMAGE, LEVEL_FLOOR},
    {KEY_FLOOR, LEVEL_FLOOR},     {KEY_CEILING_IMAGE, LEVEL_CEILING},
    {KEY_CEILING, LEVEL_CEILING}, {KEY_SPRITE, LEVEL_SPRITE},
};

struct request {
    const struct cub_setting *setting;
    struct image *target;
    enum severity severity; // of a failure
    bool is_sprite;
    bool wanted;                // a cell shows it, and its header is sound
    struct image size;          // from that header
    const struct request *twin; // an earlier request that gives the same pixels
};

static void report_failure(const struct request *request, enum image_status status, const char *why,
                           struct findings *findings)
{
    struct span name = request->setting->text;
    enum cause cause = status == IMAGE_MISSING ? CAUSE_MISSING_TEXTURE
                       : status == IMAGE_BAD   ? CAUSE_BAD_TEXTURE
                                               : CAUSE_TOO_LARGE;
    findings_add(findings, status == IMAGE_TOO_LARGE ? REFUSAL : request->severity, cause, name.at,
                 "cannot use the image '%.*s': %s", findings_quoted(name), name.at, why);
}

static void copy_name(char name[NAME_SIZE], const struct request *request)
{
    struct span text = request->setting->text;
    snprintf(name, NAME_SIZE, "%.*s", (int)span_size(text), text.at);
}

static bool measure(struct request *request, struct findings *findings)
{
    struct span text = request->setting->text;
    if (span_is_empty(text) || span_size(text) >= NAME_SIZE) {
        findings_add(findings, request->severity, CAUSE_MISSING_TEXTURE, text.at,
                     span_is_empty(text) ? "the path of an image should follow the key"
                                         : "this path is too long");
        return false;
    }
    const struct level_source *source = findings->source;
    char name[NAME_SIZE], why[FINDING_TEXT_SIZE];
    copy_name(name, request);
    enum image_status status = source->measure_image(source->context, name, &request->size, why);
    if (status == IMAGE_OK && int_max(request->size.width, request->size.height) > IMAGE_SIDE_MAX) {
        status = IMAGE_TOO_LARGE;
        snprintf(why, sizeof why, "it is %dx%d, and the limit is %dx%d", request->size.width,
                 request->size.height, IMAGE_SIDE_MAX, IMAGE_SIDE_MAX);
    }
    if (status != IMAGE_OK) {
        report_failure(request, status, why, findings);
    }
    return status == IMAGE_OK;
}

// A sprite is no twin of anything, since its black may become clear.
static const struct request *find_twin(const struct request *first, const struct request *request)
{
    for (const struct request *other = first; other < request && !request->is_sprite; other++) {
        if (other->wanted && span_equals(other->setting->text, request->setting->text)) {
            return other;
        }
    }
    return NULL;
}

static void measure_all(struct request *requests, struct findings *findings)
{
    size_t pixels = 0;
    for (struct request *request = requests; request < requests + COUNT_OF(supplies); request++) {
        if (request->setting->kind != SETTING_PATH || !measure(request, findings)) {
            request->wanted = false;
        }
        if (!request->wanted || (request->twin = find_twin(requests, request)) != NULL) {
            continue;
        }
        pixels += image_area(&request->size);
        if (pixels > LEVEL_IMAGE_PIXELS_MAX) {
            findings_add(findings, REFUSAL, CAUSE_TOO_LARGE, request->setting->text.at,
                         "with this one the images have %zu pixels, and the limit is %d in all",
                         pixels, LEVEL_IMAGE_PIXELS_MAX);
        }
    }
}

// This and the next return false when memory runs out.
static bool decode(struct request *request, struct findings *findings)
{
    struct image *image = request->target;
    if (!image_create(image, request->size.width, request->size.height)) {
        return false;
    }
    const struct level_source *source = findings->source;
    char name[NAME_SIZE], why[FINDING_TEXT_SIZE];
    copy_name(name, request);
    enum image_status status = source->read_image(source->context, name, image, why);
    if (status != IMAGE_OK) {
        report_failure(request, status, why, findings);
        request->wanted = false;
        image_free(image);
        return true;
    }
    if (request->is_sprite) {
        image_key_black(image);
    }
    return resample_to_powers_of_two(image, LEVEL_IMAGE_SIDE_MAX);
}

static bool fulfil(struct request *request, struct findings *findings)
{
    if (request->target->pixels) {
        request->wanted = false;
        return true;
    }
    if (request->setting->kind == SETTING_COLOUR) {
        uint32_t colour = request->setting->colour;
        return image_copy(request->target, &(struct image){1, 1, &colour});
    }
    if (request->twin && request->twin->wanted) {
        return image_copy(request->target, request->twin->target);
    }
    return !request->wanted || decode(request, findings);
}

void cub_images_read(struct level *level, const struct cub_header *header, bool has_doors,
                     struct findings *findings)
{
    struct request requests[COUNT_OF(supplies)];
    for (int i = 0; i < COUNT_OF(supplies); i++) {
        enum cub_key key = supplies[i].key;
        bool shows_sprites = key == KEY_SPRITE && level->sprite_count > 0;
        requests[i] = (struct request){
            .setting = &header->settings[key],
            .target = &level->images[supplies[i].image],
            .severity = key < KEY_REQUIRED_COUNT || shows_sprites ? REFUSAL : WARNING,
            .is_sprite = key == KEY_SPRITE,
            .wanted = key == KEY_DOOR ? has_doors : key != KEY_SPRITE || shows_sprites,
        };
    }
    measure_all(requests, findings);
    for (int i = 0; i < COUNT_OF(requests) && !findings->counts[REFUSAL]; i++) {
        if (!fulfil(&requests[i], findings)) {
            findings_add_out_of_memory(findings, requests[i].setting->text.at);
        }
    }
    struct image *door = &level->images[LEVEL_DOOR];
    if (has_doors && !door->pixels && !door_image_create(door)) {
        findings_add_out_of_memory(findings, header->grid.at);
    }
}
