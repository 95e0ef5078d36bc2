#include "port/high_scores.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "engine/match/wire.h"

// A record is a run of tables, each its game, its mode and its places. A text is its length in a
// byte and then its bytes; a place is a score in four bytes and a text.

static void put_text(struct wire_writer *out, const char *text)
{
    wire_put(out, (uint32_t)strlen(text), 1);
    for (; *text; text++) {
        wire_put(out, (uint8_t)*text, 1);
    }
}

static bool get_text(struct wire_reader *in, char text[ROSTER_NAME_SIZE])
{
    uint32_t length = wire_get(in, 1);
    if (length >= ROSTER_NAME_SIZE) {
        return false;
    }
    for (uint32_t i = 0; i < length; i++) {
        text[i] = (char)wire_get(in, 1);
    }
    text[length] = '\0';
    return true;
}

// NOLINTNEXTLINE(readability-non-const-parameter): the writer stores through it.
size_t high_scores_encode(const struct high_scores *scores, uint8_t *bytes, size_t capacity)
{
    struct wire_writer out = {bytes, capacity, 0};
    for (int i = 0; i < scores->count; i++) {
        const struct high_score_table *table = &scores->tables[i];
        put_text(&out, table->game);
        put_text(&out, table->mode);
        for (int place = 0; place < HIGH_SCORES_KEPT; place++) {
            wire_put(&out, table->places[place].score, 4);
            put_text(&out, table->places[place].name);
        }
    }
    return out.size;
}

static bool get_table(struct wire_reader *in, struct high_score_table *table)
{
    bool good = get_text(in, table->game) && get_text(in, table->mode);
    for (int place = 0; good && place < HIGH_SCORES_KEPT; place++) {
        table->places[place].score = wire_get(in, 4);
        good = get_text(in, table->places[place].name);
    }
    return good;
}

bool high_scores_decode(struct high_scores *scores, const struct record *record)
{
    struct wire_reader in = {record->bytes, record->size, 0};
    int count = 0;
    bool good = record->version <= HIGH_SCORES_VERSION;
    while (good && in.at < in.size) {
        good = count < HIGH_SCORE_TABLES_MAX && get_table(&in, &scores->tables[count++]);
    }
    good = good && wire_is_finished(&in);
    scores->count = good ? count : 0;
    return good;
}

static void load(struct high_scores *scores)
{
    if (scores->loaded) {
        return;
    }
    scores->loaded = true;
    scores->storage.name = "high-scores";
    struct record record;
    int status = slots_read(scores->storage.folder, scores->storage.name, &record);
    if (status == 0) {
        bool later = record.version > HIGH_SCORES_VERSION;
        status = high_scores_decode(scores, &record) ? 0 : later ? -EPROTONOSUPPORT : -EBADMSG;
        free(record.bytes);
    }
    scores->load_error = status == -ENOENT ? 0 : status;
}

static int save(struct high_scores *scores)
{
    if (scores->load_error && scores->load_error != -EBADMSG) {
        return scores->load_error;
    }
    uint8_t bytes[sizeof scores->tables];
    size_t size = high_scores_encode(scores, bytes, sizeof bytes);
    return storage_save(&scores->storage, &(struct record){HIGH_SCORES_VERSION, size, bytes});
}

// Returns NULL if it is new and there is no room.
static struct high_score_table *table_for(struct high_scores *scores, const char *game,
                                          const char *mode)
{
    struct high_score_table *table = scores->tables;
    for (; table < scores->tables + scores->count; table++) {
        if (strcmp(table->game, game) == 0 && strcmp(table->mode, mode) == 0) {
            return table;
        }
    }
    if (scores->count == HIGH_SCORE_TABLES_MAX) {
        return NULL;
    }
    scores->count++;
    *table = (struct high_score_table){0};
    snprintf(table->game, sizeof table->game, "%s", game);
    snprintf(table->mode, sizeof table->mode, "%s", mode);
    return table;
}

static bool has_entry(const struct high_score_table *table, const char *name, uint32_t score)
{
    for (int i = 0; i < HIGH_SCORES_KEPT; i++) {
        if (table->places[i].score == score && strcmp(table->places[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

// Returns its place from 1, or 0 if it earns none or is there already.
static int enter(struct high_score_table *table, const char *name, uint32_t score)
{
    int place = HIGH_SCORES_KEPT;
    while (place > 0 && table->places[place - 1].score < score) {
        place--;
    }
    if (place == HIGH_SCORES_KEPT || has_entry(table, name, score)) {
        return 0;
    }
    struct high_score *entry = &table->places[place];
    memmove(entry + 1, entry, (HIGH_SCORES_KEPT - 1 - place) * sizeof *entry);
    entry->score = score;
    snprintf(entry->name, sizeof entry->name, "%s", name);
    return place + 1;
}

// Another copy of the program may have saved scores since these were loaded.
static void take_in_stored(struct high_scores *scores)
{
    struct high_scores stored = {.storage.folder = scores->storage.folder};
    load(&stored);
    for (int i = 0; i < stored.count; i++) {
        const struct high_score_table *theirs = &stored.tables[i];
        struct high_score_table *table = table_for(scores, theirs->game, theirs->mode);
        for (int place = 0; table && place < HIGH_SCORES_KEPT; place++) {
            enter(table, theirs->places[place].name, theirs->places[place].score);
        }
    }
}

int high_scores_watch(struct high_scores *scores, const char *game, const char *mode,
                      const char *name, uint32_t final_score)
{
    bool appeared = final_score && !scores->last_seen;
    scores->last_seen = final_score;
    if (!appeared) {
        return 0;
    }
    load(scores);
    take_in_stored(scores);
    struct high_score_table *table = table_for(scores, game, mode);
    if (!table) {
        return -ENOSPC;
    }
    int place = enter(table, name, final_score);
    int status = place ? save(scores) : 0;
    return status < 0 ? status : place;
}

const struct high_score_table *high_scores_table(struct high_scores *scores, const char *game,
                                                 int index)
{
    load(scores);
    for (int i = 0; i < scores->count; i++) {
        if (strcmp(scores->tables[i].game, game) == 0 && index-- == 0) {
            return &scores->tables[i];
        }
    }
    return NULL;
}
