#include "port/unit_loader.h"

#include <stdlib.h>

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

// A match that has lost its level keeps its game and mode.
static enum exit_status choose(struct unit_loader *loader)
{
    const struct level_label *lost = loader->terms.round > 0 ? &loader->terms.level : NULL;
    const char *mode = lost ? lost->mode : loader->mode;
    struct session_plan plan = {.game = lost ? lost->game : loader->game,
                                .mode = mode[0] ? mode : NULL,
                                .seed = loader->seed,
                                .outgoing = &loader->current.session,
                                .together = true};
    return unit_level_open(&loader->next, &plan, lost ? NULL : loader->map, loader->why);
}

// Definitions that differ would part the units' states at the first tick that used one.
static void compare_content(struct unit_loader *loader)
{
    const struct level_label *wanted = &loader->terms.level;
    const struct level_label *own = &loader->next.label;
    if (loader->next.session.game && own->content != wanted->content) {
        bool alike = strcmp(own->mods, wanted->mods) == 0;
        snprintf(loader->why, sizeof loader->why,
                 alike ? "its definitions differ, though both have %s: use the same versions"
                       : "its mods differ",
                 own->mods);
        loader->status = STATUS_FAILED;
        unit_level_close(&loader->next);
    }
    if (loader->status != STATUS_OK) {
        unit_level_blame_mods(wanted, "The match", loader->why);
    }
}

static void *work(void *argument)
{
    struct unit_loader *loader = argument;
    unit_level_close(&loader->next);
    if (loader->task == LOADER_FIND) {
        loader->status = find(loader);
        compare_content(loader);
    } else if (loader->task == LOADER_UNPACK) {
        loader->status =
            unit_level_unpack(&loader->next, &loader->terms.level, &loader->current.session,
                              loader->bundle, true, loader->why);
        compare_content(loader);
    } else if (loader->task == LOADER_CHOOSE) {
        loader->status = choose(loader);
    } else if (loader->task == LOADER_RESTART) {
        fputs("warren: The game is over\n", stderr);
        loader->status = unit_level_restart(&loader->next, &loader->current, loader->why);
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
    if (current->fetched && current->label.hash == hash) {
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
    if (old->fetched) {
        shelve(loader, (struct shelved){old->label.hash, old->bundle});
        old->bundle = (struct level_bundle){0};
    }
    unit_level_close(old);
    loader->shown++;
    *old = *level;
    *level = (struct unit_level){0};
}

static bool is_level(const struct unit_level *level, const struct match_terms *terms)
{
    return level->session.game && level_label_equals(&level->label, &terms->level);
}

// Only the reference's result counts, but any unit may be the reference by the first tick.
static void carry_over(struct unit_loader *loader)
{
    const struct session *last = &loader->current.session;
    const struct session *next = &loader->next.session;
    if (next->mode == last->mode && next->rules->carry_over &&
        game_request_of(last->rules, last->game) == GAME_REQUEST_NEXT_LEVEL) {
        next->rules->carry_over(next->game, last->game);
    }
}

// Returns the task that would get the match's level, if any would.
static enum loader_task obtain(struct unit_loader *loader, struct replica *replica)
{
    const struct match_terms *terms = &replica->roster.terms;
    if (is_level(&loader->next, terms)) {
        if (replica->carries_over) {
            carry_over(loader);
        }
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
        // There is no level yet, or whoever had it has gone.
        return replica->carries_over ? LOADER_FOLLOW : LOADER_CHOOSE;
    }
    if (terms->round > 0) {
        replica_fetch_level(replica);
    }
    return LOADER_IDLE;
}

static enum loader_task answer_request(const struct unit_loader *loader,
                                       const struct replica *replica)
{
    if (replica->stage != REPLICA_PLAYING || !replica_is_reference(replica) ||
        replica->has_offered || replica_has_ended(replica)) {
        return LOADER_IDLE;
    }
    enum game_request_kind request = game_request_of(replica->rules, replica->game);
    return request == GAME_REQUEST_NEXT_LEVEL                ? LOADER_FOLLOW
           : request == GAME_REQUEST_END && loader->restarts ? LOADER_RESTART
                                                             : LOADER_IDLE;
}

bool unit_loader_tend(struct unit_loader *loader, struct replica *replica, bool wait)
{
    while (loader->task == LOADER_IDLE || loader->done) {
        if (loader->task != LOADER_IDLE && !collect(loader, replica)) {
            return false;
        }
        enum loader_task task = replica->stage == REPLICA_NEEDS_LEVEL
                                    ? obtain(loader, replica)
                                    : answer_request(loader, replica);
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
