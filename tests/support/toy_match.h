// A hub and replicas joined by memory, playing a game that only keeps a digest of its commands.
#pragma once

#include "engine/match/hub.h"
#include "engine/match/replica.h"

struct toy_game {
    uint64_t digest;
    uint32_t applied[PLAYERS_MAX]; // how many commands
    uint32_t last_turn[PLAYERS_MAX];
    uint32_t out_of_order;   // commands whose turn was not one more than the last
    uint8_t ballast[100000]; // makes a snapshot several windows long
};

struct toy_unit {
    struct replica replica;
    struct peer peer;
    struct toy_game game;
    bool connected;
    bool deaf; // what the hub sends stays on its way
    uint32_t sent;
};

// Not random at all.
uint64_t toy_random(void);

// The unit must be zeroed.
void toy_open(struct toy_unit *toy);
void toy_connect(struct toy_unit *toy, struct hub *hub);
// Reads the inbox, takes or offers a level, plays all ticks and answers all fetches.
void toy_think(struct toy_unit *toy);
// Moves up to `limit` bytes each way, and lets both ends act on them.
void toy_exchange(struct toy_unit *toy, struct hub *hub, size_t limit);
// Each command's turn is one more than the last.
void toy_command(struct toy_unit *toy);
