#include "port/settings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "port/paths.h"
#include "port/settings_keys.h"

enum { ENTRIES_MAX = 64 }; // more than there are keys

struct file {
    struct settings *settings;
    const char *path;
    int handheld_line;
    int count;
    struct {
        char key[32];
        int line;
    } entries[ENTRIES_MAX];
};

// Returns the line on which this key was set before, or 0.
static int remember(struct file *file, const struct ini_entry *entry)
{
    char key[sizeof file->entries[0].key];
    snprintf(key, sizeof key, "%s %s", entry->section[0] ? entry->section : "warren", entry->key);
    for (int i = 0; i < file->count; i++) {
        if (strcasecmp(file->entries[i].key, key) == 0) {
            return file->entries[i].line;
        }
    }
    if (file->count < ENTRIES_MAX) {
        memcpy(file->entries[file->count].key, key, sizeof key);
        file->entries[file->count++].line = entry->line;
    }
    return 0;
}

static void take_entry(void *context, const struct ini_entry *entry)
{
    struct file *file = context;
    struct diagnosis *problems = &file->settings->problems;
    if (!entry->value[0]) {
        return;
    }
    if (strcasecmp(entry->key, "handheld") == 0) {
        file->handheld_line = entry->line;
    }
    const char *fault = settings_apply(file->settings, entry);
    int earlier = fault ? 0 : remember(file, entry);
    if (fault) {
        diagnosis_add(problems, DIAGNOSIS_PROBLEM, "%s:%d: `%s` %s", file->path, entry->line,
                      entry->key, fault);
    } else if (earlier) {
        diagnosis_add(problems, DIAGNOSIS_PROBLEM, "%s:%d: `%s` replaces the one on line %d",
                      file->path, entry->line, entry->key, earlier);
    }
}

// The owner's file names the handheld and also overrides it, so it is read before and after.
static void read_files(struct settings *settings)
{
    struct file own = {.settings = settings, .path = settings->path};
    ini_file_read(own.path, take_entry, &own, &settings->problems);
    if (!settings->handheld[0]) {
        return;
    }
    char path[PATH_MAX];
    struct file handheld = {.settings = settings, .path = path};
    if (!paths_handheld(path, settings->handheld) ||
        !ini_file_read(path, take_entry, &handheld, &settings->problems)) {
        diagnosis_add(&settings->problems, DIAGNOSIS_PROBLEM, "%s:%d: no handheld is called `%s`",
                      own.path, own.handheld_line, settings->handheld);
        settings->handheld[0] = '\0';
        return;
    }
    int told = settings->problems.count;
    ini_file_read(own.path, take_entry, &own, &settings->problems);
    settings->problems.count = told;
}

static void find_places(struct settings *settings)
{
    paths_xdg(settings->state_folder, "XDG_STATE_HOME", ".local/state", "");
    paths_owners(settings->maps_folder, "maps");
    const char *named = getenv("WARREN_CONFIG");
    if (named && named[0]) {
        snprintf(settings->path, PATH_MAX, "%s", named);
    } else {
        paths_xdg(settings->path, "XDG_CONFIG_HOME", ".config", "warren.ini");
    }
}

static bool is_on(const char *variable)
{
    const char *value = getenv(variable);
    return value && strcmp(value, "1") == 0;
}

void settings_load(struct settings *settings)
{
    *settings =
        (struct settings){.kiosk = is_on("WARREN_KIOSK"), .owns_wifi = is_on("WARREN_OWNS_WIFI")};
    find_places(settings);
    read_files(settings);
    settings->screen.device = settings->device[0] ? settings->device : NULL;
    settings->screen.wait = settings->kiosk;
    if (settings->wifi_password[0] && !settings->wifi_name[0]) {
        diagnosis_add(&settings->problems, DIAGNOSIS_PROBLEM,
                      "%s: [wifi] has a `password` but no `name`", settings->path);
    }
}

struct readings {
    char bare[WIFI_PASSWORD_SIZE + SETTINGS_QUOTES];
    const char *texts[2];
    int count;
};

static void read_both_ways(struct readings *readings, const char *written)
{
    snprintf(readings->bare, sizeof readings->bare, "%s", written);
    readings->texts[0] = settings_unquote(readings->bare);
    readings->texts[1] = written;
    readings->count = readings->texts[0] == readings->bare ? 1 : 2;
}

void settings_add_networks(const struct settings *settings, struct wifi_wishes *wishes)
{
    struct readings names;
    struct readings passwords;
    read_both_ways(&names, settings->wifi_name);
    read_both_ways(&passwords, settings->wifi_password);
    for (int i = 0; names.texts[0][0] && i < names.count * passwords.count; i++) {
        const char *name = names.texts[i / passwords.count];
        const char *password = passwords.texts[i % passwords.count];
        if (strlen(name) < WIFI_NAME_SIZE && (!password[0] || wifi_password_is_valid(password)) &&
            wishes->count < WIFI_WANTED_MAX) {
            struct wifi_network *network = &wishes->networks[wishes->count++];
            memcpy(network->name, name, strlen(name) + 1);
            memcpy(network->password, password, strlen(password) + 1);
        }
    }
}
