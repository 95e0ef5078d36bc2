#include "port/paths.h"

#include <stdio.h>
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
