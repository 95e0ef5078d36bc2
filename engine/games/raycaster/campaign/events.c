#include "engine/games/raycaster/campaign/events.h"

#include <stdio.h>
#include <string.h>

#include "engine/games/raycaster/campaign/play.h"

void events_add(struct campaign *campaign, struct event event)
{
    event.clock = campaign->clock;
    campaign->events.ring[campaign->events.count++ % EVENTS_KEPT] = event;
}

void events_forget(struct campaign *campaign)
{
    memset(campaign->events.ring, 0, sizeof campaign->events.ring);
}

void events_effect(struct campaign *campaign, struct point at, enum effect effect,
                   const char *sound)
{
    events_add(campaign,
               (struct event){.at = at, .player = NONE, .sound = sound, .effect = effect});
}

void events_sound(struct campaign *campaign, struct point at, const char *sound)
{
    events_effect(campaign, at, EFFECT_NONE, sound);
}

void events_progress(struct campaign *campaign)
{
    for (int i = 0; i < PLAYERS_MAX; i++) {
        struct hero_cues *cues = &campaign->heroes[i].cues;
        memcpy(cues->hints_spent, cues->hints_seen, sizeof cues->hints_spent);
    }
}

void events_hint(struct game *game, int player, int fixture)
{
    const struct design *design = game->level.design;
    const char *hint = design->fixtures[fixture].hint;
    struct hero_cues *cues = &game->campaign->heroes[player].cues;
    if (!hint || cues->hints_spent[fixture / 32] >> fixture % 32 & 1) {
        return;
    }
    for (int i = 0; i < design->fixture_count; i++) { // it may lie across a whole corridor
        cues->hints_seen[i / 32] |= (uint32_t)(design->fixtures[i].hint == hint) << i % 32;
    }
    events_tell(game->campaign, player, NULL, hint);
    cues->note_is_hint = true;
}

void events_tell(struct campaign *campaign, int player, const char *sound, const char *text)
{
    if (sound) {
        events_add(campaign, (struct event){.kind = player == NONE ? EVENT_GLOBAL : EVENT_PERSONAL,
                                            .player = player,
                                            .sound = sound});
    }
    for (int i = 0; text && i < PLAYERS_MAX; i++) {
        struct hero_cues *cues = &campaign->heroes[i].cues;
        if (i == player || (player == NONE && campaign->known >> i & 1)) {
            snprintf(cues->note, sizeof cues->note, "%s", text);
            cues->note_at = campaign->clock;
            cues->note_is_hint = false;
        }
    }
}
