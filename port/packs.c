#include "port/packs.h"

#include <dirent.h>
#include <errno.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/content/name.h"
#include "port/modules.h"
#include "port/paths.h"
#include "port/printable.h"

enum { COMPLAINTS_MAX = 16 };

// A game's files have no context pointer, and every unit of a process has the same packs.
static struct {
    char base_folder[PATH_MAX];
    struct known_pack {
        char name[NAME_PART_MAX + 1];
        const char *folder;
        atomic_bool left_out;
    } packs[PACKS_MAX];
    int count;

    char complaints[COMPLAINTS_MAX][PACKS_COMPLAINT_SIZE];
    atomic_int made, taken;
} shelf;

static pthread_once_t shelf_filled = PTHREAD_ONCE_INIT;
static pthread_mutex_t complaining = PTHREAD_MUTEX_INITIALIZER;

__attribute__((format(printf, 1, 2))) static void complain(const char *format, ...)
{
    char raw[PACKS_COMPLAINT_SIZE], clean[PACKS_COMPLAINT_SIZE] = "";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    FILE *stream = fmemopen(clean, sizeof clean, "w");
    if (stream) {
        printable_write_string(raw, stream);
        fclose(stream);
    }

    pthread_mutex_lock(&complaining);
    int same = 0;
    while (same < shelf.made && strcmp(shelf.complaints[same], clean) != 0) {
        same++;
    }
    if (same == shelf.made && same < COMPLAINTS_MAX) {
        fprintf(stderr, "warren: %s\n", clean);
        memcpy(shelf.complaints[same], clean, sizeof clean);
        shelf.made++;
    }
    pthread_mutex_unlock(&complaining);
}

static struct known_pack *find_pack(const char *name)
{
    for (int i = 0; i < shelf.count; i++) {
        if (strcasecmp(shelf.packs[i].name, name) == 0) {
            return &shelf.packs[i];
        }
    }
    return NULL;
}

static void add_mod(const char *mods, const char *name)
{
    char path[PATH_MAX];
    struct stat status;
    if (!paths_join(path, mods, name) || stat(path, &status) < 0 || !S_ISDIR(status.st_mode)) {
        return;
    }
    struct known_pack *pack = &shelf.packs[shelf.count];
    if (shelf.count == PACKS_MAX) {
        complain("The mod %s is left out: there may be %d mods", name, PACKS_MAX - 1);
    } else if (!name_part_copy(pack->name, span_of(name))) {
        complain("The mod %s is left out: rename its folder, with " NAME_PART_RULE, name);
    } else if (find_pack(name)) {
        complain("The mod %s is left out: another pack has that name", name);
    } else if ((pack->folder = strdup(path)) != NULL) {
        shelf.count++;
    }
}

static int is_shown(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

// Capitals must not matter: a card's file system may change them.
static int compare_names(const struct dirent **a, const struct dirent **b)
{
    return strcasecmp((*a)->d_name, (*b)->d_name);
}

static void fill_shelf(void)
{
    paths_map(shelf.base_folder, "");
    shelf.packs[shelf.count++] =
        (struct known_pack){.name = NAME_BASE_PACK, .folder = shelf.base_folder};

    char mods[PATH_MAX];
    paths_owners(mods, "mods");
    struct dirent **entries = NULL;
    int count = scandir(mods, &entries, is_shown, compare_names);
    if (count < 0 && errno != ENOENT) {
        complain("Cannot read %s: %s", mods, strerror(errno));
    }
    for (int i = 0; i < count; i++) {
        add_mod(mods, entries[i]->d_name);
        free(entries[i]);
    }
    free((void *)entries);
}

int packs_in_use(struct pack packs[PACKS_MAX])
{
    pthread_once(&shelf_filled, fill_shelf);
    int count = 0;
    for (int i = 0; i < shelf.count; i++) {
        if (!shelf.packs[i].left_out) {
            packs[count++] = (struct pack){shelf.packs[i].name, shelf.packs[i].folder};
        }
    }
    return count;
}

// Returns the name of the pack, or NULL.
static const char *find_file(char path[PATH_MAX], const char *name)
{
    struct pack packs[PACKS_MAX];
    for (int i = packs_in_use(packs) - 1; i >= 0; i--) {
        if (paths_join(path, packs[i].folder, name) && access(path, F_OK) == 0) {
            return packs[i].name;
        }
    }
    return NULL;
}

bool packs_find(char path[PATH_MAX], const char *name)
{
    char brought[PATH_MAX];
    return find_file(path, name) ||
           (modules_find_file(brought, name) && paths_join(path, brought, ""));
}

// Even one that is left out. NULL for a path that is in none.
static const struct known_pack *mod_holding(const char *path)
{
    for (int i = 1; i < shelf.count; i++) {
        size_t length = strlen(shelf.packs[i].folder);
        if (strncmp(path, shelf.packs[i].folder, length) == 0 && path[length] == '/') {
            return &shelf.packs[i];
        }
    }
    return NULL;
}

// A mod's folder is shown as "winter/campaign", since the base game has a "campaign" too. The
// example comes with the base game, but its level plays only once it is installed as a mod.
static void tell_folders_apart(struct map_list *list, int first)
{
    for (int i = list->count - 1; i >= first; i--) {
        struct map_entry *entry = &list->entries[i];
        const struct known_pack *mod = mod_holding(entry->path);
        if (entry->is_folder && mod) {
            entry->name = entry->path + strlen(mod->folder) - strlen(mod->name);
        } else if (entry->is_folder && strcmp(entry->name, "example-mod") == 0) {
            map_list_remove(list, i);
        }
    }
}

int packs_list_maps(struct map_list *list, const char *folder)
{
    struct pack packs[PACKS_MAX];
    int first = list->count, status = -ENOENT;
    for (int i = packs_in_use(packs) - 1; i >= 0; i--) {
        char path[PATH_MAX];
        int added = paths_join(path, packs[i].folder, folder) ? map_list_merge(list, first, path)
                                                              : -ENAMETOOLONG;
        status = status == -ENOENT || added == 0 ? added : status;
    }
    tell_folders_apart(list, first);
    return status;
}

void packs_describe(char *text, size_t size)
{
    struct pack packs[PACKS_MAX];
    int count = packs_in_use(packs);
    snprintf(text, size, "%s", count > 1 ? packs[1].name : "no mods");
    for (int i = 2; i < count; i++) {
        size_t length = strlen(text);
        snprintf(text + length, size - length, ", %s", packs[i].name);
    }
}

bool packs_leave_out(const char *name, const char *why)
{
    pthread_once(&shelf_filled, fill_shelf);
    struct known_pack *pack = find_pack(name);
    if (!pack || pack == shelf.packs) {
        return false;
    }
    pack->left_out = true;
    complain("The mod %s is left out: %s", name, why);
    return true;
}

bool packs_blame_level(const char *path, const char *why)
{
    struct pack packs[PACKS_MAX];
    const char *last = packs[packs_in_use(packs) - 1].name;
    const struct known_pack *mod = mod_holding(path);
    if (mod) {
        return mod->left_out || packs_leave_out(mod->name, why);
    }
    return packs_leave_out(last, why);
}

void packs_complain(const char *name, const char *why)
{
    char path[PATH_MAX];
    const char *pack = find_file(path, name);
    complain("Cannot use %s%s%s: %s", pack ? pack : "", pack ? "/" : "", name, why);
}

bool packs_take_complaint(char text[PACKS_COMPLAINT_SIZE])
{
    int next = shelf.taken;
    if (next == shelf.made || !atomic_compare_exchange_strong(&shelf.taken, &next, next + 1)) {
        return false;
    }
    memcpy(text, shelf.complaints[next], PACKS_COMPLAINT_SIZE);
    return true;
}
