// The hub's own: who sits where, and telling everybody so.
#pragma once

#include "engine/match/hub.h"

// A peer with no room for the message is dismissed at the next beat, and gets nothing more.
void hub_send(struct peer *peer, const struct message *message);
// To each seated peer that has reached `stage`.
void hub_broadcast(struct hub *hub, enum peer_stage stage, const struct message *message);
void hub_publish_terms(struct hub *hub);
void hub_publish_members(struct hub *hub);

// NULL if there is none, or it is away.
struct peer *hub_reference(const struct hub *hub);

// Answers a HELLO.
void hub_seat(struct hub *hub, struct peer *peer, const struct message *hello);
// Gives up a slot that nobody is connected to.
void hub_vacate(struct hub *hub, int slot);

// Starts those who wait, if the reference can give them a snapshot.
void hub_start_waiting(struct hub *hub);
