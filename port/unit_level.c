#include "port/unit_level.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "engine/match/message.h"
#include "port/mode_levels.h"
#include "port/packs.h"

enum { FOLDER_DEPTH_MAX = 8 };

void unit_level_close(struct unit_level *level)
{
    session_close(&level->session);
    free(level->bundle.bytes);
    *level = (struct unit_level){0};
}

static enum exit_status settle(struct unit_level *level, enum exit_status status)
{
    if (status != STATUS_OK) {
        unit_level_close(level);
    }
    return status;
}

static struct session_plan plan_of(const struct level_label *label, const struct session *outgoing,
                                   bool together)
{
    return (struct session_plan){.game = label->game,
                                 .mode = label->mode,
                                 .seed = label->seed,
                                 .depth = label->depth,
                                 .outgoing = outgoing,
                                 .together = together,
                                 .to_be_saved = true};
}

static void set_text(char *field, size_t size, const char *text)
{
    message_set_text(field, size, text, strlen(text));
}

const char *unit_level_title(const struct unit_level *level)
{
    const struct session *session = &level->session;
    bool named = session->game && session->rules->level_title;
    const char *title = named ? session->rules->level_title(session->game) : NULL;
    return title && title[0] ? title : level->label.title;
}

static void name_mods(char mods[ROSTER_MODS_SIZE])
{
    char all[2 * ROSTER_MODS_SIZE];
    packs_describe(all, sizeof all);
    set_text(mods, ROSTER_MODS_SIZE, all);
}

void unit_level_blame_mods(const struct level_label *label, const char *whose,
                           char why[SESSION_WHY_SIZE])
{
    char own[ROSTER_MODS_SIZE];
    name_mods(own);
    size_t length = strlen(why);
    if (label->mods[0] && strcmp(own, label->mods) != 0) {
        const char *stop = length > 0 && why[length - 1] == '?' ? "" : ".";
        snprintf(why + length, SESSION_WHY_SIZE - length, "%s %s: %s. This unit: %s.", stop, whose,
                 label->mods, own);
    }
}

static void describe_content(struct unit_level *level)
{
    const struct session *session = &level->session;
    level->label.content =
        session->rules->content_hash ? session->rules->content_hash(session->game) : 0;
    name_mods(level->label.mods);
}

static void describe_place(struct unit_level *level)
{
    struct level_label *label = &level->label;
    const struct game_mode *mode = level->session.mode;
    if (level->path[0]) {
        const char *name = basename(level->path);
        message_set_text(label->title, sizeof label->title, name, map_title_length(name));
    } else if (mode->levels == GAME_LEVELS_GENERATED) {
        snprintf(label->title, sizeof label->title, "Level %" PRIu32, label->depth + 1);
    } else {
        set_text(label->title, sizeof label->title, mode->title);
    }
    struct map_list list;
    mode_levels_list(&list, mode);
    int place = mode_levels_find_file(&list, level->path);
    map_list_free(&list);
    label->listed = place >= 0;
    label->depth = label->listed ? (uint32_t)place : label->depth;
}

enum exit_status unit_level_open(struct unit_level *level, const struct session_plan *plan,
                                 const char *map, char why[SESSION_WHY_SIZE])
{
    *level = (struct unit_level){.label = {.seed = plan->seed, .depth = plan->depth},
                                 .together = plan->together};
    snprintf(level->path, sizeof level->path, "%s", map ? map : "");
    enum exit_status status = session_choose(&level->session, plan, why);
    if (status == STATUS_OK) {
        status = session_suits(&level->session, plan, why)
                     ? session_start(&level->session, plan, level->path, &level->bundle, why)
                     : STATUS_USAGE;
    }
    if (status == STATUS_OK) {
        struct level_label *label = &level->label;
        set_text(label->game, sizeof label->game, plan->game);
        set_text(label->mode, sizeof label->mode, level->session.mode->name);
        level_bundle_describe(level->bundle, label);
        describe_place(level);
        describe_content(level);
    }
    return settle(level, status);
}

static enum exit_status choose_as_labelled(struct unit_level *level, struct session_plan plan,
                                           char *why)
{
    plan.quiet = true;
    if (session_choose(&level->session, &plan, why) == STATUS_OK &&
        session_suits(&level->session, &plan, why)) {
        return STATUS_OK;
    }
    snprintf(why, SESSION_WHY_SIZE, "this unit lacks the game %s, or its mode %s", plan.game,
             plan.mode);
    return STATUS_FAILED;
}

enum exit_status unit_level_unpack(struct unit_level *level, const struct level_label *label,
                                   const struct session *outgoing, struct level_bundle bundle,
                                   bool together, char why[SESSION_WHY_SIZE])
{
    *level = (struct unit_level){
        .label = *label, .bundle = bundle, .together = together, .fetched = together};
    struct session_plan plan = plan_of(label, outgoing, together);
    level_bundle_describe(bundle, &level->label);
    if (!level_label_equals(&level->label, label)) {
        snprintf(why, SESSION_WHY_SIZE, "the map is damaged");
        return settle(level, STATUS_FAILED);
    }
    enum exit_status status = choose_as_labelled(level, plan, why);
    if (status == STATUS_OK) {
        status = session_start_bundle(&level->session, &plan, bundle, why);
    }
    if (status == STATUS_OK) {
        describe_content(level);
    }
    return settle(level, status);
}

// One that is refused is passed over. If `last` has gone from the list, its depth finds its place.
static enum exit_status open_next_listed(struct unit_level *level, const struct unit_level *last,
                                         const struct session_plan *plan, char *why)
{
    struct map_list list;
    mode_levels_list(&list, last->session.mode);
    int at = mode_levels_find_title(&list, last->label.title);
    uint32_t next = at >= 0 ? (uint32_t)at + 1 : last->label.depth;
    enum exit_status status = STATUS_FAILED;
    for (int i = 0; i < list.count && status != STATUS_OK; i++) {
        status = unit_level_open(level, plan, list.entries[(next + i) % list.count].path, why);
    }
    map_list_free(&list);
    return status;
}

enum exit_status unit_level_follow(struct unit_level *level, const struct unit_level *last,
                                   char why[SESSION_WHY_SIZE])
{
    struct level_label label = last->label;
    label.seed++;
    label.depth++;
    struct session_plan plan = plan_of(&label, &last->session, last->together);
    if (last->session.mode->levels != GAME_LEVELS_FILES) {
        return unit_level_open(level, &plan, NULL, why);
    }
    if (label.listed && open_next_listed(level, last, &plan, why) == STATUS_OK) {
        return STATUS_OK;
    }
    if (last->bundle.size == 0) {
        return unit_level_open(level, &plan, last->path, why);
    }
    enum exit_status status = unit_level_unpack(
        level, &label, &last->session, level_bundle_copy(last->bundle), last->together, why);
    memcpy(level->path, last->path, sizeof level->path);
    level->fetched = last->fetched;
    return status;
}

enum exit_status unit_level_restart(struct unit_level *level, const struct unit_level *last,
                                    char why[SESSION_WHY_SIZE])
{
    struct session_plan plan = plan_of(&last->label, &last->session, last->together);
    plan.seed++;
    plan.depth = 0;
    return unit_level_open(level, &plan, NULL, why);
}

// Which images belong to a level only the game can tell, so a file of the right size is loaded.
// With no path, the game makes the level.
static bool try_file(struct unit_level *level, const struct level_label *label,
                     const struct session *outgoing, const char *path)
{
    struct session_plan plan = plan_of(label, outgoing, true);
    plan.quiet = true;
    char why[SESSION_WHY_SIZE];
    if (unit_level_open(level, &plan, path, why) == STATUS_OK &&
        level_label_equals(&level->label, label)) {
        level->label = *label;
        describe_content(level);
        return true;
    }
    unit_level_close(level);
    return false;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than FOLDER_DEPTH_MAX
static bool search(struct unit_level *level, const struct level_label *label,
                   const struct session *outgoing, const char *path, int depth,
                   const atomic_bool *cancelled)
{
    struct stat status;
    if (*cancelled || depth > FOLDER_DEPTH_MAX || stat(path, &status) < 0) {
        return false;
    }
    if (!S_ISDIR(status.st_mode)) {
        return status.st_size == (off_t)label->text_size && try_file(level, label, outgoing, path);
    }
    struct map_list list = {0};
    map_list_add(&list, path);
    bool found = false;
    for (int i = list.count - 1; i >= 0 && !found; i--) {
        found = search(level, label, outgoing, list.entries[i].path, depth + 1, cancelled);
    }
    map_list_free(&list);
    return found;
}

static bool search_mode(struct unit_level *level, const struct level_label *label,
                        const struct session *outgoing, const struct game_mode *mode,
                        const atomic_bool *cancelled)
{
    if (mode->levels != GAME_LEVELS_FILES) {
        return try_file(level, label, outgoing, NULL);
    }
    struct map_list list;
    mode_levels_list(&list, mode);
    int at = mode_levels_find_title(&list, label->title);
    bool found = at >= 0 && search(level, label, outgoing, list.entries[at].path, 0, cancelled);
    map_list_free(&list);
    return found;
}

enum exit_status unit_level_find(struct unit_level *level, const struct level_label *label,
                                 const struct session *outgoing, const char *const *places,
                                 const atomic_bool *cancelled, char why[SESSION_WHY_SIZE])
{
    // Without the game there is no sense in fetching its level either.
    *level = (struct unit_level){0};
    enum exit_status status = choose_as_labelled(level, plan_of(label, outgoing, true), why);
    struct session chosen = level->session;
    *level = (struct unit_level){0};
    bool over = status != STATUS_OK || search_mode(level, label, outgoing, chosen.mode, cancelled);
    for (; !over && *places; places++) {
        over = search(level, label, outgoing, *places, 0, cancelled);
    }
    session_close(&chosen);
    return status;
}
