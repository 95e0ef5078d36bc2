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
    const char *pack;
    char shown[PATH_MAX]; // its path from the pack's folder on
    bool refused;
};

static enum image_status measure_art(const char *name, struct image *image, char *why)
{
    char path[PATH_MAX];
    packs_find(path, name);
    return image_file_measure(path, image, why);
}

static enum image_status read_art(const char *name, const struct image *image, char *why)
{
    char path[PATH_MAX];
    packs_find(path, name);
    return image_file_read(path, image, why);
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

// Hidden files include the ._ ones that macOS leaves on a card.
static int is_ini(const struct dirent *entry)
{
    const char *dot = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && dot && strcasecmp(dot, ".ini") == 0;
}

static void read_pack(struct definition_file *file, struct pack pack, const char *name)
{
    char folder[PATH_MAX], path[PATH_MAX];
    paths_join(folder, pack.folder, name);
    size_t hidden = strlen(pack.folder) - strlen(basename(pack.folder));
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_ini, alphasort);
    file->pack = pack.name;
    if (count < 0 && errno != ENOENT) {
        const char *why = strerror(errno);
        paths_join(file->shown, pack.folder + hidden, name);
        pass_on_fault(file, 0, why);
    }
    for (int i = 0; i < count; i++) {
        int line = 0;
        paths_join(path, folder, entries[i]->d_name);
        paths_join(file->shown, folder + hidden, entries[i]->d_name);
        const char *fault = file->refused ? NULL : ini_file_scan(path, take_entry, file, &line);
        if (fault) {
            pass_on_fault(file, line, fault);
        }
        free(entries[i]);
    }
    free((void *)entries);
}

static void read_definitions(const char *folder, definition_reader *read, void *context)
{
    struct definition_file file = {.read = read, .context = context};
    struct pack packs[PACKS_MAX];
    int count = packs_in_use(packs);
    for (int i = 0; i < count && !file.refused; i++) {
        read_pack(&file, packs[i], folder);
    }
}

const struct game_files GAME_FILES = {.measure_image = measure_art,
                                      .read_image = read_art,
                                      .has_file = has_file,
                                      .complain = packs_complain,
                                      .read_definitions = read_definitions,
                                      .leave_out = packs_leave_out};
