#include "port/map_list.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { OPEN_FOLDERS_MAX = 16 };

int map_title_length(const char *name)
{
    const char *dot = strrchr(name, '.');
    return (int)(dot && strcasecmp(dot, ".cub") == 0 ? (size_t)(dot - name) : strlen(name));
}

bool map_has_suffix(const char *name)
{
    return name[map_title_length(name)];
}

static bool is_map_name(const char *name)
{
    return name[0] != '.' && map_has_suffix(name);
}

static int stop_at_map(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    return kind != FTW_D && is_map_name(path + place->base);
}

static void fold_case(char folded[NAME_MAX + 1], const char *name)
{
    size_t length = strnlen(name, NAME_MAX);
    for (size_t i = 0; i < length; i++) {
        folded[i] = (char)tolower((unsigned char)name[i]);
    }
    folded[length] = '\0';
}

static int compare(const void *a, const void *b)
{
    const struct map_entry *first = a;
    const struct map_entry *second = b;
    if (first->is_folder != second->is_folder) {
        return second->is_folder - first->is_folder;
    }
    char names[2][NAME_MAX + 1];
    fold_case(names[0], first->name);
    fold_case(names[1], second->name);
    return strverscmp(names[0], names[1]);
}

static int add_entry(struct map_list *list, const char *folder, const char *name)
{
    if (list->count == list->capacity) {
        int capacity = 2 * list->capacity + 16;
        struct map_entry *entries = reallocarray(list->entries, capacity, sizeof *entries);
        if (!entries) {
            return -ENOMEM;
        }
        *list = (struct map_list){list->count, capacity, entries};
    }
    char *path;
    if (asprintf(&path, "%s/%s", folder, name) < 0) {
        return -ENOMEM;
    }
    struct stat status;
    bool is_folder = stat(path, &status) == 0 && S_ISDIR(status.st_mode);
    if (is_folder ? nftw(path, stop_at_map, OPEN_FOLDERS_MAX, 0) > 0 : is_map_name(name)) {
        list->entries[list->count++] = (struct map_entry){path, strrchr(path, '/') + 1, is_folder};
    } else {
        free(path);
    }
    return 0;
}

static bool has_map(const struct map_list *list, int first, int end, const char *name)
{
    while (first < end &&
           (list->entries[first].is_folder || strcasecmp(list->entries[first].name, name) != 0)) {
        first++;
    }
    return first < end;
}

int map_list_add(struct map_list *list, const char *folder)
{
    return map_list_merge(list, list->count, folder);
}

int map_list_merge(struct map_list *list, int first, const char *folder)
{
    DIR *directory = opendir(folder);
    if (!directory) {
        return -errno;
    }
    int end = list->count;
    int status = 0;
    for (const struct dirent *entry; status == 0 && (entry = readdir(directory));) {
        if (entry->d_name[0] != '.' && !has_map(list, first, end, entry->d_name)) {
            status = add_entry(list, folder, entry->d_name);
        }
    }
    closedir(directory);
    if (list->count > first) {
        qsort(list->entries + first, list->count - first, sizeof *list->entries, compare);
    }
    return status;
}

void map_list_remove(struct map_list *list, int index)
{
    struct map_entry *entry = &list->entries[index];
    free(entry->path);
    memmove(entry, entry + 1, (size_t)(--list->count - index) * sizeof *entry);
}

void map_list_free(struct map_list *list)
{
    for (int i = 0; i < list->count; i++) {
        free(list->entries[i].path);
    }
    free(list->entries);
    *list = (struct map_list){0};
}
