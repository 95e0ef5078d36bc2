// Where content comes from. The first pack is maps/, and is called "base". Each folder in the
// owner's mods/ is one more, in the order of their names, and its files replace those of the same
// name in the packs before it. The mods are looked for once. Any thread may call these.
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>

#include "port/map_list.h"

enum { PACKS_MAX = 33, PACKS_COMPLAINT_SIZE = 320 };

struct pack {
    const char *name, *folder;
};

// Gives those in use, in order, and returns how many. Their strings last for good.
int packs_in_use(struct pack packs[PACKS_MAX]);

// The path of a file such as "sounds/blast.wav", in the last pack that has it, or else beside a
// module. Returns false if it is nowhere; the path is then the base game's, so that opening it
// gives the reason.
bool packs_find(char path[PATH_MAX], const char *name);

// As map_list_add(), for a folder such as "campaign" or "" of all packs together.
int packs_list_maps(struct map_list *list, const char *folder);

// The mods in use, as "brutal, winter" or "no mods", for telling why two units disagree.
void packs_describe(char *text, size_t size);

// Stops using a mod until the program ends, and complains of it. Returns false for "base".
bool packs_leave_out(const char *name, const char *why);
// For a listed level that was refused: leaves out the mod that it is in, or for one of the base
// game's the last mod, which may have spoilt it. Returns false if there is no mod to blame.
bool packs_blame_level(const char *path, const char *why);
// Says that the file which packs_find() gives for `name` cannot be used, and why.
void packs_complain(const char *name, const char *why);
// Each complaint goes to stderr at once, and one time only. This gives the oldest that it has not
// yet given, as a clean line for a screen. It is cheap enough for every frame.
bool packs_take_complaint(char text[PACKS_COMPLAINT_SIZE]);
