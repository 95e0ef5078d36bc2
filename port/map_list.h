// The maps and subfolders to choose from.
#pragma once

#include <stdbool.h>

struct map_entry {
    char *path;
    const char *name; // the end of `path`
    bool is_folder;
};

// All zeroes is an empty list.
struct map_list {
    int count, capacity;
    struct map_entry *entries;
};

// Appends what `folder` holds: its subfolders that have a map somewhere in them, and then its maps,
// each in natural order. Hidden files, such as the ._ ones that macOS leaves on a card, are left
// out. Returns 0 or -errno.
int map_list_add(struct map_list *list, const char *folder);

// The same, but sorted in among the entries from `first` on. Where one of those has the same name,
// it stays and the new map is left out; folders of one name are all kept.
int map_list_merge(struct map_list *list, int first, const char *folder);

void map_list_remove(struct map_list *list, int index);

// Leaves the list empty.
void map_list_free(struct map_list *list);

// The length of a file's name without its ".cub".
int map_title_length(const char *name);

// Whether it ends in ".cub", in any letter case.
bool map_has_suffix(const char *name);
