// wpa_supplicant's control socket: text commands and replies, and the events that it sends unasked.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { SUPPLICANT_REPLY_SIZE = 4096 + 1 }; // the most that wpa_supplicant sends

struct supplicant {
    int commands, events; // sockets; poll `events`
    int cancel;
    int error; // the first -errno that showed the connection to be dead, or 0
    char reply[SUPPLICANT_REPLY_SIZE];
};

// Connects to the first interface that has a socket in `folder`. Every wait ends early once
// `cancel`, a descriptor, is readable. Returns 0 or -errno; -ENOENT if there is no socket yet.
int supplicant_open(struct supplicant *supplicant, const char *folder, int cancel);
void supplicant_close(struct supplicant *supplicant);

// Blocks for a few seconds at most. Returns false if the command failed or, with `error` set, if
// there was no reply.
__attribute__((format(printf, 2, 3))) bool supplicant_ask(struct supplicant *supplicant,
                                                          const char *format, ...);

// Puts the next event in `reply`, or returns false at once.
bool supplicant_next_event(struct supplicant *supplicant);

// Undoes the escapes in a network's name, which ends at a bare quote, a tab or a line's end.
// Returns false if it is empty, too long or holds a NUL, as the names of hidden networks do.
bool supplicant_decode_name(const char *text, char *name, size_t size);
