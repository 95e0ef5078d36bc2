#include "port/game_files.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "port/image_file.h"
#include "port/ini_file.h"
#include "port/packs.h"
#include "port/paths.h"

struct definition_file {
    definition_reader *read;
    void *context;
    const char *pack, *shown;
    bool refused;
};

static enum image_status read_art(const char *name, struct image *image, size_t room, char *why)
{
    char path[PATH_MAX];
    packs_find(path, name);
    return image_file_read_within(path, image, room, why);
}

static bool has_file(const char *name)
{
    char path[PATH_MAX];
    return packs_find(path, name);
}

static void pass_on(struct definition_file *file, struct definition_line line)
{
    line.pack = file->pack;
    line.file = file->shown;
    file->refused = file->refused || !file->read(file->context, &line);
}

static void pass_on_fault(struct definition_file *file, int line, const char *why)
{
    pass_on(file, (struct definition_line){.line = line, .kind = DEFINITION_FAULT, .text = why});
}

static void take_entry(void *context, const struct ini_entry *entry)
{
    pass_on(context,
            (struct definition_line){.line = entry->line,
                                     .kind = entry->key ? DEFINITION_KEY : DEFINITION_SECTION,
                                     .text = entry->key ? entry->key : entry->section,
                                     .value = entry->value});
}

bool game_files_read_ini(const char *path, const char *pack, const char *shown,
                         definition_reader *read, void *context)
{
    struct definition_file file = {read, context, pack, shown, false};
    int line;
    const char *fault = ini_file_scan(path, take_entry, &file, &line);
    if (fault) {
        pass_on_fault(&file, line, fault);
    }
    return !file.refused;
}

// Hidden files include the ._ ones that macOS leaves on a card.
static int is_ini(const struct dirent *entry)
{
    const char *dot = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && dot && strcasecmp(dot, ".ini") == 0;
}

static bool read_pack(struct pack pack, const char *name, definition_reader *read, void *context)
{
    char folder[PATH_MAX], path[PATH_MAX];
    if (!paths_join(folder, pack.folder, name)) {
        return true;
    }
    // Messages give a path from the pack's own folder on, which fits a small screen.
    size_t hidden = strlen(pack.folder) - strlen(basename(pack.folder));
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_ini, alphasort);
    struct definition_file file = {read, context, pack.name, folder + hidden, false};
    if (count < 0 && errno != ENOENT) {
        pass_on_fault(&file, 0, strerror(errno));
    }
    for (int i = 0; i < count; i++) {
        if (!file.refused && paths_join(path, folder, entries[i]->d_name)) {
            file.refused = !game_files_read_ini(path, pack.name, path + hidden, read, context);
        }
        free(entries[i]);
    }
    free((void *)entries);
    return !file.refused;
}

static void read_definitions(const char *folder, definition_reader *read, void *context)
{
    struct pack packs[PACKS_MAX];
    int count = packs_in_use(packs), next = 0;
    while (next < count && read_pack(packs[next], folder, read, context)) {
        next++;
    }
}

const struct game_files GAME_FILES = {.read_image = read_art,
                                      .has_file = has_file,
                                      .complain = packs_complain,
                                      .read_definitions = read_definitions,
                                      .leave_out = packs_leave_out};
