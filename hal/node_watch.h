// Notices device nodes that come, go or change their permissions, with or without udev.
#pragma once

#include <stdbool.h>

// Returns a descriptor to poll and to close, or -errno.
int node_watch_open(void);

// True if something changed since the last call. Look at the nodes after calling, not before.
bool node_watch_changed(int watch);
