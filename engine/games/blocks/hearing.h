// The sounds, which follow from how the contest has changed since it was last heard.
#pragma once

#include "engine/games/blocks/contest.h"
#include "engine/match/sound_request.h"

// Zeroed, it takes the next contest as it finds it, in silence.
struct hearing {
    bool has_begun;
    uint32_t round;
    int phase;
    struct heard_seat {
        uint8_t counts[EVENTS];
        int choices, wish;
    } seats[SEATS];
};

// `own_seat` is NO_SEAT for a watcher. Returns how many requests.
int hearing_listen(struct hearing *hearing, const struct contest *contest, int own_seat,
                   struct sound_request requests[SOUND_REQUESTS_MAX]);
