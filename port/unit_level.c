#include "port/unit_level.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "engine/match/message.h"
#include "port/map_list.h"
#include "port/paths.h"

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

static struct session_plan plan_of(const struct level_label *label, const struct session *outgoing)
{
    return (struct session_plan){.game = label->game,
                                 .mode = label->mode,
                                 .seed = label->seed,
                                 .outgoing = outgoing,
                                 .together = label->size > 0};
}

// Lists the maps of the mode's folder, after any subfolders.
static void list_mode(struct map_list *list, const struct game_mode *mode)
{
    char folder[PATH_MAX];
    *list = (struct map_list){0};
    if (paths_map(folder, mode->folder)) {
        map_list_add(list, folder);
    }
}

static void find_first_map(const struct game_mode *mode, char path[PATH_MAX])
{
    struct map_list list;
    list_mode(&list, mode);
    snprintf(path, PATH_MAX, "%s", mode->first_level ? mode->first_level : mode->folder);
    for (int i = list.count - 1; i >= 0; i--) {
        const struct map_entry *entry = &list.entries[i];
        if (mode->first_level ? strcmp(entry->name, mode->first_level) == 0 : !entry->is_folder) {
            snprintf(path, PATH_MAX, "%s", entry->path);
        }
    }
    map_list_free(&list);
}

static void set_text(char *field, size_t size, const char *text)
{
    message_set_text(field, size, text, strlen(text));
}

enum exit_status unit_level_open(struct unit_level *level, const struct session_plan *plan,
                                 const char *map, char why[SESSION_WHY_SIZE])
{
    *level = (struct unit_level){.label.seed = plan->seed};
    enum exit_status status = session_choose(&level->session, plan, why);
    if (status != STATUS_OK) {
        return settle(level, status);
    }
    if (map) {
        snprintf(level->path, sizeof level->path, "%s", map);
    } else {
        find_first_map(level->session.mode, level->path);
    }
    status = session_start_file(&level->session, plan, level->path,
                                plan->together ? &level->bundle : NULL, why);

    struct level_label *label = &level->label;
    const char *name = basename(level->path);
    set_text(label->game, sizeof label->game, plan->game);
    set_text(label->mode, sizeof label->mode, level->session.mode->name);
    message_set_text(label->title, sizeof label->title, name, map_title_length(name));
    level_bundle_describe(level->bundle, label);
    return settle(level, status);
}

enum exit_status unit_level_unpack(struct unit_level *level, const struct level_label *label,
                                   const struct session *outgoing, struct level_bundle bundle,
                                   char why[SESSION_WHY_SIZE])
{
    *level = (struct unit_level){.label = *label, .bundle = bundle};
    struct session_plan plan = plan_of(label, outgoing);
    struct level_unpacker unpacker;
    level_bundle_describe(bundle, &level->label);
    if (!level_label_equals(&level->label, label) || !level_unpacker_open(&unpacker, bundle)) {
        snprintf(why, SESSION_WHY_SIZE, "the map arrived damaged");
        return settle(level, STATUS_FAILED);
    }
    enum exit_status status = session_choose(&level->session, &plan, why);
    if (status == STATUS_OK && !session_start(&level->session, &plan, &unpacker.source)) {
        snprintf(why, SESSION_WHY_SIZE, "the map cannot be played: %s", unpacker.refusal);
        status = STATUS_FAILED;
    }
    return settle(level, status);
}

static bool is_same_file(const char *a, const char *b)
{
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

enum exit_status unit_level_follow(struct unit_level *level, const struct unit_level *last,
                                   char why[SESSION_WHY_SIZE])
{
    struct level_label label = last->label;
    label.seed++;
    struct session_plan plan = plan_of(&label, &last->session);
    struct map_list list;
    list_mode(&list, last->session.mode);
    int at = 0;
    while (at < list.count && !is_same_file(list.entries[at].path, last->path)) {
        at++;
    }
    // One that is refused is passed over.
    enum exit_status status = STATUS_FAILED;
    for (int i = 1; at < list.count && i < list.count && status != STATUS_OK; i++) {
        const struct map_entry *entry = &list.entries[(at + i) % list.count];
        status = entry->is_folder ? status : unit_level_open(level, &plan, entry->path, why);
    }
    map_list_free(&list);
    if (status == STATUS_OK) {
        return status;
    }
    if (!plan.together) {
        return unit_level_open(level, &plan, last->path, why);
    }
    status = unit_level_unpack(level, &label, &last->session, level_bundle_copy(last->bundle), why);
    memcpy(level->path, last->path, sizeof level->path);
    return status;
}

// Which images belong to a level only the game can tell, so a file of the right size is loaded.
static bool try_file(struct unit_level *level, const struct level_label *label,
                     const struct session *outgoing, const char *path)
{
    struct session_plan plan = plan_of(label, outgoing);
    plan.quiet = true;
    char why[SESSION_WHY_SIZE];
    if (unit_level_open(level, &plan, path, why) == STATUS_OK &&
        level_label_equals(&level->label, label)) {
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

enum exit_status unit_level_find(struct unit_level *level, const struct level_label *label,
                                 const struct session *outgoing, const char *const *places,
                                 const atomic_bool *cancelled, char why[SESSION_WHY_SIZE])
{
    // Without the game there is no sense in fetching its level either.
    *level = (struct unit_level){0};
    struct session_plan plan = plan_of(label, outgoing);
    plan.quiet = true;
    enum exit_status status = session_choose(&level->session, &plan, why);
    unit_level_close(level);
    if (status != STATUS_OK) {
        snprintf(why, SESSION_WHY_SIZE, "this unit lacks the game %s, or its mode %s", label->game,
                 label->mode);
    }
    while (status == STATUS_OK && *places &&
           !search(level, label, outgoing, *places, 0, cancelled)) {
        places++;
    }
    return status;
}
