// The replica's own: between its file for the connection and its file for the game.
#pragma once

#include "engine/match/replica.h"

// Asks to be started, or started again.
void replica_sync(struct replica *replica);
// The state is that of `start`: resends the commands that it lacks.
void replica_get_ready(struct replica *replica);
