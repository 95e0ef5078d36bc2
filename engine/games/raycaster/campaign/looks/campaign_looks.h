// All that is seen and heard of the campaign, co-op and endless modes.
#pragma once

#include "engine/games/raycaster/art.h"
#include "engine/games/raycaster/campaign/campaign.h"
#include "engine/games/raycaster/ear.h"

enum {
    CAMPAIGN_SPRITES_MAX =
        OBJECTS_MAX + ENEMIES_MAX + 2 * PLAYERS_MAX + PROJECTILES_MAX + 3 * EVENTS_KEPT
};

struct campaign_looks;

// Loads the pictures that the level can need. The result is of no use, but to be freed, if the
// loader has failed.
struct campaign_looks *campaign_looks_new(struct game *game, struct art_loader *loader);
// Accepts NULL.
void campaign_looks_free(struct campaign_looks *looks);

// False for an enemy that the level itself cannot have, whose pictures were never loaded.
bool campaign_looks_has(const struct campaign_looks *looks, const struct enemy_def *enemy);

void campaign_draw(struct game *game, const struct game_view *view, const struct canvas *canvas);
void campaign_listen(struct game *game, const struct game_view *view, struct ear *ear);
