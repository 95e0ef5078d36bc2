#include "hal/node_watch.h"

#include <errno.h>
#include <stddef.h>
#include <sys/inotify.h>
#include <unistd.h>

// The subfolders exist only while they hold a node, so they are added again after each change.
static void watch_folders(int watch)
{
    static const char *const FOLDERS[] = {"/dev", "/dev/input", "/dev/dri"};
    for (size_t i = 0; i < sizeof FOLDERS / sizeof FOLDERS[0]; i++) {
        // udev grants access a moment after the kernel makes the node, hence IN_ATTRIB.
        inotify_add_watch(watch, FOLDERS[i], IN_CREATE | IN_DELETE | IN_MOVE | IN_ATTRIB);
    }
}

int node_watch_open(void)
{
    int watch = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    if (watch < 0) {
        return -errno;
    }
    watch_folders(watch);
    return watch;
}

bool node_watch_changed(int watch)
{
    char events[4096];
    bool changed = false;
    while (watch >= 0 && read(watch, events, sizeof events) > 0) {
        changed = true;
    }
    if (changed) {
        watch_folders(watch);
    }
    return changed;
}
