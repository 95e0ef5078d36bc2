#include "port/paths.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Joins the folder that holds this program to `in_build` if it is a build tree, else to
// `installed`.
static bool locate(char path[PATH_MAX], const char *in_build, const char *installed,
                   const char *name, const char *suffix)
{
    char folder[PATH_MAX];
    ssize_t length = readlink("/proc/self/exe", folder, sizeof folder - 1);
    if (length <= 0) {
        return false;
    }
    folder[length] = '\0';
    *strrchr(folder, '/') = '\0';

    bool built = snprintf(path, PATH_MAX, "%s/modules", folder) < PATH_MAX && !access(path, F_OK);
    return snprintf(path, PATH_MAX, "%s/%s%s%s%s", folder, built ? in_build : installed,
                    name[0] ? "/" : "", name, suffix) < PATH_MAX;
}

bool paths_modules(char path[PATH_MAX])
{
    return locate(path, "modules", "../lib/warren", "", "");
}

bool paths_map(char path[PATH_MAX], const char *name)
{
    return locate(path, "../../maps", "../share/warren/maps", name, "");
}

bool paths_handheld(char path[PATH_MAX], const char *name)
{
    return !strchr(name, '/') &&
           locate(path, "../../boards/handhelds", "../share/warren/handhelds", name, ".ini");
}

static bool keep_if_whole(char path[PATH_MAX], int length)
{
    if (length >= PATH_MAX) {
        path[0] = '\0';
    }
    return length < PATH_MAX;
}

bool paths_join(char path[PATH_MAX], const char *folder, const char *name)
{
    return keep_if_whole(path,
                         snprintf(path, PATH_MAX, "%s%s%s", folder, name[0] ? "/" : "", name));
}

// The XDG specification has a relative path ignored.
void paths_xdg(char path[PATH_MAX], const char *variable, const char *in_home, const char *name)
{
    const char *folder = getenv(variable), *home = getenv("HOME"), *slash = name[0] ? "/" : "";
    path[0] = '\0';
    if (folder && folder[0] == '/') {
        keep_if_whole(path, snprintf(path, PATH_MAX, "%s/warren%s%s", folder, slash, name));
    } else if (home) {
        keep_if_whole(path,
                      snprintf(path, PATH_MAX, "%s/%s/warren%s%s", home, in_home, slash, name));
    }
}

void paths_owners(char path[PATH_MAX], const char *name)
{
    const char *settings = getenv("WARREN_CONFIG");
    if (!settings || !settings[0]) {
        paths_xdg(path, "XDG_DATA_HOME", ".local/share", name);
        return;
    }
    const char *slash = strrchr(settings, '/');
    int folder_length = slash ? (int)(slash + 1 - settings) : 0;
    keep_if_whole(path, snprintf(path, PATH_MAX, "%.*s%s", folder_length, settings, name));
}
