// A codec that can also write definitions. Each is spelled out where it first appears and numbered
// after that, so the bytes depend neither on the registry's order nor on what else is in it.
#pragma once

#include "engine/games/raycaster/campaign/play.h"
#include "engine/games/raycaster/codec.h"

enum { LEDGER_NAMES_MAX = ITEM_KINDS_MAX + WEAPON_KINDS_MAX + ENEMY_KINDS_MAX };

struct ledger {
    struct codec codec;
    int name_count;
    const struct definition *names[LEDGER_NAMES_MAX];
};

// An item, weapon or enemy, or NULL. A name that is unknown, or of another kind, is not valid.
const void *ledger_optional(struct ledger *ledger, const void *definition, enum content_kind kind);
// The same, but NULL is not valid either.
const void *ledger_definition(struct ledger *ledger, const void *definition,
                              enum content_kind kind);

// From 0 to `most`, which may be as large as an int.
int ledger_large(struct ledger *ledger, int value, int most);
// NONE, or below `count`.
int ledger_index(struct ledger *ledger, int index, int count);
// A point that is not inside the grid is not valid, and is loaded as one that is.
void ledger_place(struct ledger *ledger, struct point *at);

// save_actors.c
void ledger_hero(struct ledger *ledger, struct hero *hero);
void ledger_enemies(struct ledger *ledger, struct campaign *campaign);
void ledger_projectiles(struct ledger *ledger, struct campaign *campaign);
