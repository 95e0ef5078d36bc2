#include "port/unit_loader.h"

#include <stdlib.h>

#include "hal/entropy.h"
#include "hal/thread.h"
#include "port/paths.h"

static enum exit_status find(struct unit_loader *loader)
{
    char own[PATH_MAX];
    const char *places[] = {loader->map, loader->current.path, paths_map(own, "") ? own : "",
                            loader->maps_folder, NULL};
    return unit_level_find(&loader->next, &loader->terms.level, &loader->current.session, places,
                           &loader->cancelled, loader->why);
}

static enum exit_status choose(struct unit_loader *loader)
{
    struct session_plan plan = {.game = loader->game,
                                .mode = loader->mode[0] ? loader->mode : NULL,
                                .seed = entropy_next(),
                                .outgoing = &loader->current.session,
                                .together = true};
    return unit_level_open(&loader->next, &plan, loader->map[0] ? loader->map : NULL, loader->why);
}

static void *work(void *argument)
{
    struct unit_loader *loader = argument;
    unit_level_close(&loader->next);
    if (loader->task == LOADER_FIND) {
        loader->status = find(loader);
    } else if (loader->task == LOADER_UNPACK) {
        loader->status = unit_level_unpack(&loader->next, &loader->terms.level,
                                           &loader->current.session, loader->bundle, loader->why);
    } else if (loader->task == LOADER_CHOOSE) {
        loader->status = choose(loader);
    } else {
        loader->status = unit_level_follow(&loader->next, &loader->current, loader->why);
    }
    loader->done = true;
    return NULL;
}

static void begin(struct unit_loader *loader, enum loader_task task, const struct replica *replica,
                  bool wait)
{
    loader->task = task;
    loader->terms = replica->roster.terms;
    loader->done = loader->cancelled = false;
    loader->threaded = !wait && thread_start(&loader->thread, work, loader) == 0;
    if (!loader->threaded) {
        work(loader);
    }
}

static void end_task(struct unit_loader *loader)
{
    if (loader->task != LOADER_IDLE && loader->threaded) {
        pthread_join(loader->thread, NULL);
    }
    loader->task = LOADER_IDLE;
}

static bool collect(struct unit_loader *loader, struct replica *replica)
{
    enum loader_task task = loader->task;
    end_task(loader);
    if (loader->terms.round != replica->roster.terms.round) {
        return true; // the match has moved on
    }
    if (task == LOADER_FIND && !loader->next.session.game) {
        loader->missing = loader->terms.level;
    } else if (task >= LOADER_CHOOSE && loader->next.session.game &&
               replica_is_reference(replica)) {
        replica_offer(replica, &loader->next.label);
    }
    return loader->status == STATUS_OK;
}

// Together they take no more memory than one level may.
static void shelve(struct unit_loader *loader, struct shelved added)
{
    struct shelved kept[LOADER_SHELF_SIZE] = {added};
    size_t total = added.bundle.size;
    for (int i = 0, count = 1; i < LOADER_SHELF_SIZE; i++) {
        struct shelved *old = &loader->shelf[i];
        if (old->hash != added.hash && count < LOADER_SHELF_SIZE &&
            total + old->bundle.size <= LEVEL_BUNDLE_SIZE_MAX) {
            total += old->bundle.size;
            kept[count++] = *old;
        } else {
            free(old->bundle.bytes);
        }
    }
    memcpy(loader->shelf, kept, sizeof kept);
}

static struct level_bundle copy_from_shelf(const struct unit_loader *loader, uint64_t hash)
{
    const struct unit_level *current = &loader->current;
    if (current->bundle.size > 0 && !current->path[0] && current->label.hash == hash) {
        return level_bundle_copy(current->bundle);
    }
    for (int i = 0; i < LOADER_SHELF_SIZE; i++) {
        if (loader->shelf[i].bundle.size > 0 && loader->shelf[i].hash == hash) {
            return level_bundle_copy(loader->shelf[i].bundle);
        }
    }
    return (struct level_bundle){0};
}

void unit_loader_show(struct unit_loader *loader, struct unit_level *level)
{
    struct unit_level *old = &loader->current;
    if (old->bundle.size > 0 && !old->path[0]) {
        shelve(loader, (struct shelved){old->label.hash, old->bundle});
        old->bundle = (struct level_bundle){0};
    }
    unit_level_close(old);
    *old = *level;
    *level = (struct unit_level){0};
}

static bool is_level(const struct unit_level *level, const struct match_terms *terms)
{
    return level->session.game && level_label_equals(&level->label, &terms->level);
}

// Returns the task that would get the match's level, if any would.
static enum loader_task obtain(struct unit_loader *loader, struct replica *replica)
{
    const struct match_terms *terms = &replica->roster.terms;
    if (is_level(&loader->next, terms)) {
        unit_loader_show(loader, &loader->next);
    }
    struct unit_level *current = &loader->current;
    struct download *download = &replica->download;
    if (is_level(current, terms)) {
        replica_use_game(replica, current->session.rules, current->session.game,
                         current->bundle.bytes);
        return LOADER_IDLE;
    }
    if (download_is_complete(download)) {
        loader->bundle = (struct level_bundle){download->bytes, download->size};
        *download = (struct download){0};
        return LOADER_UNPACK;
    }
    if (download->active || replica->has_offered) {
        return LOADER_IDLE;
    }
    if (terms->round > 0 && !level_label_equals(&loader->missing, &terms->level)) {
        loader->bundle = copy_from_shelf(loader, terms->level.hash);
        return loader->bundle.bytes ? LOADER_UNPACK : LOADER_FIND;
    }
    if (replica_is_reference(replica)) {
        return LOADER_CHOOSE; // there is no level yet, or whoever had it has gone
    }
    if (terms->round > 0) {
        replica_fetch_level(replica);
    }
    return LOADER_IDLE;
}

static bool wants_next_level(const struct replica *replica)
{
    return replica->stage == REPLICA_PLAYING && replica_is_reference(replica) &&
           !replica->has_offered && !replica_has_ended(replica) && replica->rules->request &&
           replica->rules->request(replica->game).kind == GAME_REQUEST_NEXT_LEVEL;
}

bool unit_loader_tend(struct unit_loader *loader, struct replica *replica, bool wait)
{
    while (loader->task == LOADER_IDLE || loader->done) {
        if (loader->task != LOADER_IDLE && !collect(loader, replica)) {
            return false;
        }
        enum loader_task task = replica->stage == REPLICA_NEEDS_LEVEL ? obtain(loader, replica)
                                : wants_next_level(replica)           ? LOADER_FOLLOW
                                                                      : LOADER_IDLE;
        if (task == LOADER_IDLE) {
            break;
        }
        begin(loader, task, replica, wait);
    }
    return true;
}

void unit_loader_stop(struct unit_loader *loader)
{
    loader->cancelled = true;
    end_task(loader);
    unit_level_close(&loader->next);
    loader->missing = (struct level_label){0};
}

void unit_loader_close(struct unit_loader *loader)
{
    unit_loader_stop(loader);
    unit_level_close(&loader->current);
    for (int i = 0; i < LOADER_SHELF_SIZE; i++) {
        free(loader->shelf[i].bundle.bytes);
    }
}
