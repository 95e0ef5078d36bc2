// Turns what has happened round a player into requests for sound.
#pragma once

#include "engine/match/sound_request.h"
#include "engine/world/doors.h"

// For one call of `listen`. When there are too many sounds, the quietest are left out.
struct ear {
    struct pose pose;
    int ticks; // what happened fewer than this many ticks ago has not been heard yet
    struct sound_request *requests;
    int count;
};

// Each accepts a NULL or empty `file`, which is silence.
void ear_music(struct ear *ear, const char *file);
// The player's own doing, as loud on both sides.
void ear_hear(struct ear *ear, const char *file);
// Fainter with distance, and louder on the side that it is on.
void ear_hear_at(struct ear *ear, const char *file, struct point at);

// Those that have begun to open or to shut.
void ear_hear_doors(struct ear *ear, const struct doors *doors);
