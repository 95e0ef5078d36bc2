#include "port/mode_levels.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "engine/match/message.h"
#include "port/packs.h"

void mode_levels_list(struct map_list *list, const struct game_mode *mode)
{
    *list = (struct map_list){0};
    if (mode->levels == GAME_LEVELS_FILES && mode->folder) {
        packs_list_maps(list, mode->folder);
    }
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        if (list->entries[i].is_folder) {
            free(list->entries[i].path);
        } else {
            list->entries[kept++] = list->entries[i];
        }
    }
    list->count = kept;
}

void mode_levels_first(const struct game_mode *mode, char path[PATH_MAX])
{
    struct map_list list;
    mode_levels_list(&list, mode);
    snprintf(path, PATH_MAX, "%s/%s", mode->folder ? mode->folder : "",
             mode->first_level ? mode->first_level : "*.cub");
    for (int i = 0; i < list.count; i++) {
        if (!mode->first_level || strcmp(list.entries[i].name, mode->first_level) == 0) {
            snprintf(path, PATH_MAX, "%s", list.entries[i].path);
            break;
        }
    }
    map_list_free(&list);
}

int mode_levels_find_file(const struct map_list *list, const char *path)
{
    struct stat wanted, listed;
    int count = stat(path, &wanted) == 0 ? list->count : 0;
    for (int i = 0; i < count; i++) {
        if (stat(list->entries[i].path, &listed) == 0 && listed.st_dev == wanted.st_dev &&
            listed.st_ino == wanted.st_ino) {
            return i;
        }
    }
    return -1;
}

int mode_levels_find_title(const struct map_list *list, const char *title)
{
    for (int i = 0; i < list->count; i++) {
        const char *name = list->entries[i].name;
        char listed[ROSTER_TITLE_SIZE];
        message_set_text(listed, sizeof listed, name, map_title_length(name));
        if (strcmp(listed, title) == 0) {
            return i;
        }
    }
    return -1;
}
