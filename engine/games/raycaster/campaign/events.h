// What has lately happened, to be shown and heard. No rule reads it, so it is neither saved nor
// hashed.
#pragma once

#include "engine/content/actors.h"

enum { EVENTS_KEPT = 128 };

enum event_kind {
    EVENT_WORLD,    // heard from its place by everybody
    EVENT_SHOT,     // the same, but `player` fired it, and their own screen has predicted it
    EVENT_PERSONAL, // for `player` alone, from no place
    EVENT_GLOBAL    // for everybody, from no place
};

struct event {
    enum event_kind kind;
    uint32_t clock;
    struct point at;
    int player;
    const char *sound;  // a file of a pack, or NULL; it lasts as long as the game
    enum effect effect; // plays once at its place
};

struct events {
    uint32_t count; // of all that there have been
    struct event ring[EVENTS_KEPT];
};

// One of the last EVENTS_KEPT before `count`.
static inline const struct event *events_get(const struct events *events, uint32_t number)
{
    return &events->ring[number % EVENTS_KEPT];
}
