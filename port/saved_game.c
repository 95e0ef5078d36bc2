#include "port/saved_game.h"

#include <stdlib.h>

#include "engine/match/message.h"
#include "engine/maths/integer.h"
#include "engine/text/span.h"

// A record is a row of fields, each a name and a value with their sizes before them. One
// description serves to write it and to read it. Stored names never change, and adding one needs
// no new version.
struct coder {
    bool reading;
    struct wire_writer out;
    struct span name; // of the field being read
    struct level_bundle value;
};

static void put_bytes(struct wire_writer *out, const void *bytes, size_t size, int size_width)
{
    wire_put(out, size, size_width);
    if (out->size + size <= out->capacity) {
        memcpy(out->bytes + out->size, bytes, size);
    }
    out->size += size;
}

static bool get_bytes(struct wire_reader *in, struct level_bundle *part, int size_width)
{
    size_t size = wire_get(in, size_width);
    if (in->at > in->size || size > in->size - in->at) {
        return false;
    }
    *part = (struct level_bundle){(uint8_t *)in->bytes + in->at, size};
    in->at += size;
    return true;
}

// Returns true if this is the field being read.
static bool code_bytes(struct coder *coder, const char *name, uint8_t **bytes, size_t *size)
{
    if (!coder->reading && *bytes) {
        put_bytes(&coder->out, name, strlen(name), 1);
        put_bytes(&coder->out, *bytes, *size, 4);
    }
    if (!coder->reading || !span_is(coder->name, name)) {
        return false;
    }
    *bytes = coder->value.bytes;
    *size = coder->value.size;
    return true;
}

static void code_text(struct coder *coder, const char *name, char *text, size_t text_size)
{
    uint8_t *bytes = (uint8_t *)text;
    size_t size = strlen(text);
    if (code_bytes(coder, name, &bytes, &size)) {
        message_set_text(text, text_size, (const char *)bytes, size);
    }
}

static uint64_t code_number(struct coder *coder, const char *name, uint64_t number)
{
    uint8_t stored[8];
    struct wire_writer out = {stored, sizeof stored, 0};
    wire_put(&out, (uint32_t)number, 4);
    wire_put(&out, (uint32_t)(number >> 32), 4);
    uint8_t *bytes = stored;
    code_bytes(coder, name, &bytes, &out.size);
    struct wire_reader in = {bytes, out.size, 0};
    uint64_t low = wire_get(&in, 4);
    return low | (uint64_t)wire_get(&in, 4) << 32;
}

static void code_bookmark(struct coder *coder, const char *const names[4],
                          struct bookmark *bookmark)
{
    struct tick_history *history = &bookmark->history;
    if (coder->reading || bookmark->state) {
        history->number = (uint32_t)code_number(coder, names[0], history->number);
        history->last[0].sequence =
            (uint32_t)code_number(coder, names[1], history->last[0].sequence);
        history->present = code_number(coder, names[2], history->present) & 1;
        code_bytes(coder, names[3], &bookmark->state, &bookmark->size);
    }
}

static void code_game(struct coder *coder, struct saved_game *game)
{
    static const char *const bookmarks[BOOKMARK_KINDS][4] = {
        {"left.tick", "left.sequence", "left.present", "left.state"},
        {"chosen.tick", "chosen.sequence", "chosen.present", "chosen.state"},
        {"start.tick", "start.sequence", "start.present", "start.state"}};
    struct level_label *label = &game->label;
    code_text(coder, "game", label->game, sizeof label->game);
    code_text(coder, "mode", label->mode, sizeof label->mode);
    code_text(coder, "mods", label->mods, sizeof label->mods);
    label->seed = code_number(coder, "seed", label->seed);
    game->levels_finished = (uint32_t)code_number(coder, "finished", game->levels_finished);
    code_text(coder, "level.name", label->title, sizeof label->title);
    code_text(coder, "level.title", game->title, sizeof game->title);
    code_text(coder, "level.path", game->path, sizeof game->path);
    label->depth = (uint32_t)code_number(coder, "level.depth", label->depth);
    label->listed = code_number(coder, "level.listed", label->listed);
    code_bytes(coder, "level.bundle", &game->bundle.bytes, &game->bundle.size);
    for (int kind = 0; kind < BOOKMARK_KINDS; kind++) {
        code_bookmark(coder, bookmarks[kind], &game->bookmarks[kind]);
    }
}

struct record saved_game_encode(const struct saved_game *game)
{
    struct saved_game copy = *game;
    struct coder coder = {0};
    code_game(&coder, &copy);
    struct record record = {SAVED_GAME_VERSION, coder.out.size, malloc(coder.out.size)};
    if (record.bytes) {
        coder.out = (struct wire_writer){record.bytes, record.size, 0};
        code_game(&coder, &copy);
    }
    return record;
}

bool saved_game_decode(struct saved_game *game, const struct record *record)
{
    *game = (struct saved_game){0};
    struct wire_reader in = {record->bytes, record->size, 0};
    while (record->version <= SAVED_GAME_VERSION && in.at < in.size) {
        struct coder coder = {.reading = true};
        struct level_bundle name;
        if (!get_bytes(&in, &name, 1) || !get_bytes(&in, &coder.value, 4)) {
            return false;
        }
        coder.name = (struct span){(char *)name.bytes, (char *)name.bytes + name.size};
        code_game(&coder, game);
    }
    level_bundle_describe(game->bundle, &game->label);
    return game->label.game[0] && game->label.mode[0] && game->bundle.size > 0;
}
