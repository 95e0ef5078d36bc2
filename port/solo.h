// A match with one player and no relay. Commands reach the game as they would over a network:
// through a sequencer, in numbered ticks.
#pragma once

#include <limits.h>

#include "engine/match/forming.h"
#include "engine/match/pace.h"
#include "engine/match/sequencer.h"
#include "port/controls.h"
#include "port/session.h"

struct solo {
    struct session session; // with no game until a map is open
    char map[PATH_MAX];
    struct sequencer sequencer;
    struct pace pace;
    struct forming forming;
    int player;
    uint32_t commands_sent;
};

// Replaces the match with a new one. If the map is refused the old match goes on, and `why` says
// what was wrong.
enum exit_status solo_open(struct solo *solo, const struct options *options, const char *map,
                           char why[SESSION_WHY_SIZE]);
// Accepts a zeroed match.
void solo_close(struct solo *solo);

// Plays the ticks that have fallen due by `now`.
void solo_advance(struct solo *solo, const struct options *options, struct controls *controls,
                  int64_t now);
// True once the tick of --until has been played.
bool solo_is_over(const struct solo *solo, const struct options *options);

void solo_draw(struct solo *solo, const struct options *options, struct controls *controls,
               const struct canvas *canvas);
