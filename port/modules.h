// The games and displays in the module folders. The first folder came with this program; the second
// is the owner's, `modules` beside their maps. A module is code, so the second counts only if its
// path is absolute and no other user can write to it, and a name that both hold is the first's.
#pragma once

#include <limits.h>
#include <stdbool.h>

#include "engine/match/roster.h"
#include "hal/diagnosis.h"
#include "hal/module.h"

enum { MODULES_MAX = 32, MODULE_NAME_SIZE = ROSTER_NAME_SIZE, MODULE_PICTURE_NAME_SIZE = 128 };

enum module_kind { MODULE_GAME, MODULE_DISPLAY };

struct module_entry {
    char name[MODULE_NAME_SIZE];            // NAME.so: letters, digits, - and _
    char title[ROSTER_TITLE_SIZE];          // a display's is its name
    char picture[MODULE_PICTURE_NAME_SIZE]; // "" for none
    bool is_device;                         // a display that needs no desktop and no terminal
};

struct module_list {
    int count;
    struct module_entry entries[MODULES_MAX];
};

// What is played when nothing else is asked for. The build chooses it.
const char *modules_default_game(void);

// `name` is only compared with what the folders list, so it may come from the network. A game's
// table has all that engine/match/game.h requires. Returns 0, or -errno with the reason in `why`.
int modules_open(struct module *module, enum module_kind kind, const char *name, char *why,
                 size_t why_size);

// The default game comes first, and the rest by name. It loads every file, so it is for menus and
// not for start-up. Each file that is skipped becomes a problem in `skipped`.
void modules_list(struct module_list *list, enum module_kind kind, struct diagnosis *skipped);

// Finds what a module brought with it: `name` is "MODULE/FILE", in a folder beside MODULE.so.
// Returns false if there is no such file.
bool modules_find_file(char path[PATH_MAX], const char *name);
