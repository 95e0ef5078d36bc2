// A bundle is a row of parts, each a 32-bit size and that many bytes: the text, and then a name and
// a file for each image.
#include "port/level_bundle.h"

#include <stdlib.h>
#include <xxhash.h>

#include "engine/match/wire.h"
#include "port/image_file.h"

enum { HEAD_SIZE = 4, IMAGES_MAX = 256 };

static bool next_part(struct level_bundle *rest, struct level_bundle *part)
{
    size_t size = wire_get(&(struct wire_reader){rest->bytes, rest->size, 0}, HEAD_SIZE);
    if (rest->size < HEAD_SIZE || size > rest->size - HEAD_SIZE) {
        return false;
    }
    *part = (struct level_bundle){rest->bytes + HEAD_SIZE, size};
    *rest = (struct level_bundle){part->bytes + size, rest->size - HEAD_SIZE - size};
    return true;
}

static bool find_image(struct level_bundle rest, const char *name, struct level_bundle *file)
{
    struct level_bundle key;
    next_part(&rest, &key);
    while (next_part(&rest, &key) && next_part(&rest, file)) {
        if (key.size == strlen(name) && memcmp(key.bytes, name, key.size) == 0) {
            return true;
        }
    }
    return false;
}

// Returns where the part's bytes go, or NULL.
static uint8_t *add_part(struct level_packer *packer, size_t size)
{
    struct level_bundle *bundle = &packer->bundle;
    bool fits = !packer->failed && size <= packer->limit &&
                bundle->size + HEAD_SIZE + size <= packer->limit;
    uint8_t *bytes = fits ? realloc(bundle->bytes, bundle->size + HEAD_SIZE + size) : NULL;
    if (!bytes) {
        packer->failed = true;
        return NULL;
    }
    wire_put(&(struct wire_writer){bytes + bundle->size, HEAD_SIZE, 0}, size, HEAD_SIZE);
    *bundle = (struct level_bundle){bytes, bundle->size + HEAD_SIZE + size};
    return bytes + bundle->size - size;
}

static void add_bytes(struct level_packer *packer, const void *bytes, size_t size)
{
    uint8_t *part = add_part(packer, size);
    if (part) {
        memcpy(part, bytes, size);
    }
}

static void add_image(struct level_packer *packer, const char *name)
{
    char path[PATH_MAX];
    struct regular_file file = {0};
    add_bytes(packer, name, strlen(name));
    bool opened =
        level_file_find_image(packer->file, name, path) && !regular_file_open(&file, path);
    uint8_t *part = opened ? add_part(packer, file.size) : NULL;
    packer->failed |= !part || fread(part, 1, file.size, file.stream) != file.size;
    regular_file_close(&file);
}

// Only what proves to be an image is packed: a level must not be able to send any other file.
static enum image_status measure_and_pack(void *context, const char *name, struct image *image,
                                          char *why)
{
    struct level_packer *packer = context;
    const struct level_source *inner = level_file_source(packer->file);
    enum image_status status = inner->measure_image(inner->context, name, image, why);
    if (status == IMAGE_OK && !packer->failed &&
        !find_image(packer->bundle, name, &(struct level_bundle){0})) {
        add_image(packer, name);
    }
    return status;
}

static enum image_status read_from_file(void *context, const char *name, const struct image *image,
                                        char *why)
{
    const struct level_source *inner = level_file_source(((struct level_packer *)context)->file);
    return inner->read_image(inner->context, name, image, why);
}

static void report_to_file(void *context, const struct finding *finding)
{
    const struct level_source *inner = level_file_source(((struct level_packer *)context)->file);
    inner->report(inner->context, finding);
}

void level_packer_open(struct level_packer *packer, struct level_file *file, size_t limit)
{
    *packer =
        (struct level_packer){.source = *level_file_source(file), .file = file, .limit = limit};
    packer->source.context = packer;
    packer->source.report = report_to_file;
    packer->source.measure_image = measure_and_pack;
    packer->source.read_image = read_from_file;
    add_bytes(packer, packer->source.text, packer->source.size);
}

char *level_bundle_for_text(struct level_bundle *bundle, size_t size)
{
    struct level_packer packer = {.limit = LEVEL_TEXT_SIZE_MAX};
    char *text = (char *)add_part(&packer, size);
    *bundle = packer.bundle;
    return text;
}

struct level_bundle level_bundle_copy(struct level_bundle bundle)
{
    uint8_t *bytes = malloc(bundle.size);
    return bytes ? (struct level_bundle){memcpy(bytes, bundle.bytes, bundle.size), bundle.size}
                 : (struct level_bundle){0};
}

void level_bundle_describe(struct level_bundle bundle, struct level_label *label)
{
    label->hash = XXH64(bundle.bytes, bundle.size, 0);
    label->size = bundle.size;
    struct level_bundle text = {0};
    next_part(&bundle, &text);
    label->text_size = text.size;
}

static bool open_image(const struct level_unpacker *unpacker, const char *name,
                       struct regular_file *file, char *why)
{
    struct level_bundle part;
    bool found = find_image(unpacker->bundle, name, &part) && part.size > 0;
    *file = found ? (struct regular_file){fmemopen(part.bytes, part.size, "rb"), part.size}
                  : (struct regular_file){0};
    snprintf(why, FINDING_TEXT_SIZE, "it did not come with the level");
    return file->stream != NULL;
}

static enum image_status measure_packed(void *context, const char *name, struct image *image,
                                        char *why)
{
    struct regular_file file;
    return open_image(context, name, &file, why) ? image_file_measure_and_close(file, image, why)
                                                 : IMAGE_MISSING;
}

static enum image_status read_packed(void *context, const char *name, const struct image *image,
                                     char *why)
{
    struct regular_file file;
    return open_image(context, name, &file, why) ? image_file_read_and_close(file, image, why)
                                                 : IMAGE_MISSING;
}

static void keep_refusal(void *context, const struct finding *finding)
{
    struct level_unpacker *unpacker = context;
    if (finding->refusal && !unpacker->refusal[0]) {
        memcpy(unpacker->refusal, finding->text, sizeof unpacker->refusal);
    }
}

bool level_unpacker_open(struct level_unpacker *unpacker, struct level_bundle bundle)
{
    struct level_bundle rest = bundle, text, part;
    *unpacker = (struct level_unpacker){.bundle = bundle};
    if (!next_part(&rest, &text) || text.size > LEVEL_TEXT_SIZE_MAX) {
        return false;
    }
    int parts = 0;
    while (parts < 2 * IMAGES_MAX && next_part(&rest, &part)) {
        parts++;
    }
    unpacker->source = (struct level_source){.text = (const char *)text.bytes,
                                             .size = text.size,
                                             .context = unpacker,
                                             .report = keep_refusal,
                                             .measure_image = measure_packed,
                                             .read_image = read_packed};
    return rest.size == 0 && parts % 2 == 0;
}
