#include "port/modules.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/match/game.h"
#include "engine/text/span.h"
#include "hal/audio.h"
#include "hal/display.h"
#include "port/paths.h"

enum folder { FOLDER_INSTALLED, FOLDER_OWN, FOLDER_COUNT };

const char *modules_default_game(void)
{
    return DEFAULT_GAME;
}

static bool find_folder(char path[PATH_MAX], enum folder folder)
{
    if (folder == FOLDER_INSTALLED) {
        return paths_modules(path);
    }
    paths_owners(path, "modules");
    return path[0] == '/';
}

static bool others_can_write(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 &&
           ((status.st_uid != 0 && status.st_uid != geteuid()) || (status.st_mode & S_IWOTH));
}

// The length of NAME in NAME.so, or 0 for any other file.
static size_t stem_length(const char *file)
{
    const char *dot = strrchr(file, '.');
    return dot && file[0] != '.' && strcmp(dot, ".so") == 0 ? (size_t)(dot - file) : 0;
}

// Returns true to end the walk.
typedef bool file_visitor(void *context, const char *path, const char *name, const char *fault);

static const char *find_fault(enum folder which, const char *folder, const char *path,
                              const char *name)
{
    struct stat status;
    if (strlen(name) >= MODULE_NAME_SIZE || !span_is_name(span_of(name))) {
        return "needs a name of up to 23 letters, digits, - and _";
    }
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return "is not a file";
    }
    if (which == FOLDER_OWN && (others_can_write(folder) || others_can_write(path))) {
        return "could be changed by another user";
    }
    return NULL;
}

static bool walk_folder(enum folder which, file_visitor *visit, void *context)
{
    char folder[PATH_MAX], path[PATH_MAX], name[NAME_MAX + 1];
    DIR *directory = find_folder(folder, which) ? opendir(folder) : NULL;
    if (!directory) {
        return false;
    }
    bool ended = false;
    for (const struct dirent *entry; !ended && (entry = readdir(directory));) {
        snprintf(name, sizeof name, "%.*s", (int)stem_length(entry->d_name), entry->d_name);
        if (name[0] && snprintf(path, PATH_MAX, "%s/%s", folder, entry->d_name) < PATH_MAX) {
            ended = visit(context, path, name, find_fault(which, folder, path, name));
        }
    }
    closedir(directory);
    return ended;
}

static bool walk(file_visitor *visit, void *context)
{
    return walk_folder(FOLDER_INSTALLED, visit, context) || walk_folder(FOLDER_OWN, visit, context);
}

struct search {
    const char *name;
    char path[PATH_MAX];
    const char *fault;
};

static bool stop_at_name(void *context, const char *path, const char *name, const char *fault)
{
    struct search *search = context;
    if (strcmp(name, search->name) != 0) {
        return false;
    }
    snprintf(search->path, sizeof search->path, "%s", path);
    search->fault = fault;
    return true;
}

static bool has_whole_modes(const struct game_interface *game)
{
    int count = 0;
    for (; game->modes && game->modes[count].name; count++) {
        const struct game_mode *mode = &game->modes[count];
        if (!mode->title || (mode->levels == GAME_LEVELS_FILES && !mode->folder) ||
            (mode->levels == GAME_LEVELS_GENERATED && !game->generate)) {
            return false;
        }
    }
    return game->together_mode >= 0 && game->together_mode < count;
}

static bool is_whole(enum module_kind kind, const void *table)
{
    const struct game_interface *game = table;
    const struct display_interface *display = table;
    if (kind == MODULE_DISPLAY) {
        return display->open && display->close && display->service && display->buffer &&
               display->present;
    }
    return game->title && has_whole_modes(game) && game->start && game->stop && game->step &&
           game->draw && game->save && game->load && game->hash && game->bot;
}

static int open_file(struct module *module, enum module_kind kind, const char *path, char *why,
                     size_t why_size)
{
    bool is_game = kind == MODULE_GAME;
    int status =
        module_open(module, path, is_game ? GAME_SIGNATURE : DISPLAY_SIGNATURE,
                    is_game ? GAME_INTERFACE_VERSION : DISPLAY_INTERFACE_VERSION, why, why_size);
    if (status == 0 && !is_whole(kind, module->table)) {
        module_close(module);
        snprintf(why, why_size, "%s leaves out part of its table", path);
        return -ENOEXEC;
    }
    return status;
}

int modules_open(struct module *module, enum module_kind kind, const char *name, char *why,
                 size_t why_size)
{
    struct search search = {.name = name};
    if (!walk(stop_at_name, &search)) {
        snprintf(why, why_size, "no %s called %s is installed",
                 kind == MODULE_GAME ? "game" : "display", name);
        return -ENOENT;
    }
    if (search.fault) {
        snprintf(why, why_size, "%s %s", search.path, search.fault);
        return -EPERM;
    }
    return open_file(module, kind, search.path, why, why_size);
}

struct listing {
    struct module_list *list;
    enum module_kind kind;
    struct diagnosis *skipped;
};

static void add_entry(struct listing *listing, const char *name, const struct module *module)
{
    const struct game_interface *game = module->table;
    const struct display_interface *display = module->table;
    bool is_game = listing->kind == MODULE_GAME;
    struct module_entry *entry = &listing->list->entries[listing->list->count++];
    snprintf(entry->name, sizeof entry->name, "%s", name);
    snprintf(entry->title, sizeof entry->title, "%s", is_game ? game->title : name);
    snprintf(entry->picture, sizeof entry->picture, "%s",
             is_game && game->picture ? game->picture : "");
    entry->is_device = !is_game && display->covers_console;
}

static bool list_file(void *context, const char *path, const char *name, const char *fault)
{
    struct listing *listing = context;
    struct search first = {.name = name};
    if (!fault && walk(stop_at_name, &first) && strcmp(first.path, path) != 0) {
        fault = "has the name of an installed module";
    } else if (!fault && listing->list->count == MODULES_MAX) {
        fault = "is one too many";
    }
    if (fault) {
        diagnosis_add(listing->skipped, DIAGNOSIS_PROBLEM, "Skipped: %s %s", path, fault);
        return false;
    }
    char why[DIAGNOSIS_LINE_SIZE];
    struct module module = {0};
    int other = listing->kind == MODULE_GAME ? DISPLAY_SIGNATURE : GAME_SIGNATURE;
    if (open_file(&module, listing->kind, path, why, sizeof why) == 0) {
        add_entry(listing, name, &module);
    } else if (module.signature != other && module.signature != AUDIO_SIGNATURE) {
        diagnosis_add(listing->skipped, DIAGNOSIS_PROBLEM, "Skipped: %s", why);
    }
    module_close(&module);
    return false;
}

static int compare_entries(const void *a, const void *b)
{
    const struct module_entry *first = a, *second = b;
    int order =
        (strcmp(second->name, DEFAULT_GAME) == 0) - (strcmp(first->name, DEFAULT_GAME) == 0);
    return order ? order : strcmp(first->name, second->name);
}

void modules_list(struct module_list *list, enum module_kind kind, struct diagnosis *skipped)
{
    list->count = 0;
    walk(list_file, &(struct listing){list, kind, skipped});
    qsort(list->entries, list->count, sizeof list->entries[0], compare_entries);
}

bool modules_find_file(char path[PATH_MAX], const char *name)
{
    char folder[PATH_MAX];
    if (!strchr(name, '/') || strstr(name, "..")) {
        return false;
    }
    for (int i = 0; i < FOLDER_COUNT; i++) {
        if (find_folder(folder, i) && snprintf(path, PATH_MAX, "%s/%s", folder, name) < PATH_MAX &&
            access(path, F_OK) == 0) {
            return true;
        }
    }
    return false;
}
