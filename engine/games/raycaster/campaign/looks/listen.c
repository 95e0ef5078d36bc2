// What one player hears of the campaign.
#include "engine/games/raycaster/campaign/looks/viewer.h"

enum { STALE_TICKS = TICKS_PER_SECOND / 2 };

static const char *music(const struct game *game)
{
    switch (game->campaign->phase) {
    case PHASE_CHOOSING:
    case PHASE_ENDING:
        return "music/title.wav";
    case PHASE_GAME_OVER:
        return NULL;
    default:
        return game->level.design->music;
    }
}

static void hear_event(struct ear *ear, const struct event *event, int listener)
{
    bool own = event->player == listener;
    if (event->kind == EVENT_GLOBAL || (event->kind == EVENT_PERSONAL && own)) {
        ear_hear(ear, event->sound);
    } else if (event->kind == EVENT_WORLD || (event->kind == EVENT_SHOT && !own)) {
        ear_hear_at(ear, event->sound, event->at);
    }
}

static void hear_events(const struct campaign *campaign, struct campaign_looks *looks,
                        struct ear *ear, int listener)
{
    const struct events *events = &campaign->events;
    uint32_t missed = events->count - looks->heard_events;
    for (uint32_t back = 1; back <= missed && back <= events->count && back <= EVENTS_KEPT;
         back++) {
        const struct event *event = events_get(events, events->count - back);
        if (campaign_since(campaign, event->clock) < STALE_TICKS) {
            hear_event(ear, event, listener);
        }
    }
    looks->heard_events = events->count;
}

void campaign_listen(struct game *game, const struct game_view *view, struct ear *ear)
{
    const struct campaign *campaign = game->campaign;
    struct campaign_looks *looks = game->looks.campaign;
    struct hero self = campaign_predict(game, view);
    ear->pose = self.body.pose;
    ear_music(ear, music(game));

    // One's own shot is heard as it is predicted, and not again when a tick confirms it.
    if (self.cues.shots > looks->heard_shots && self.kit.weapon) {
        ear_hear(ear, self.kit.weapon->sound);
    }
    looks->heard_shots = self.cues.shots;

    hear_events(campaign, looks, ear, view->player);
    if (campaign->phase == PHASE_PLAYING) {
        ear_hear_doors(ear, &game->state.doors);
    }
}
