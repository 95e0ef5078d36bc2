// Joins, lists and makes Wi-Fi networks through wpa_supplicant, on a thread of its own: no call
// here blocks. Names and passwords go to its socket as data, never to a shell or a file.
#pragma once

#include <stdbool.h>

// What to pass as `folder`, outside tests.
#define WIFI_SOCKETS "/run/wpa_supplicant"

enum { WIFI_NAME_SIZE = 33, WIFI_PASSWORD_SIZE = 65, WIFI_WANTED_MAX = 8, WIFI_SEEN_MAX = 32 };

struct wifi_network {
    char name[WIFI_NAME_SIZE];         // any bytes
    char password[WIFI_PASSWORD_SIZE]; // "" for an open network
};

enum wifi_role {
    WIFI_STATION,
    WIFI_GUEST, // of an access point like the next: it is looked for often, on its own channel
    WIFI_ACCESS_POINT // makes the first network, with WPA2
};

struct wifi_wishes {
    char country[3]; // "" leaves it as it is
    int count;
    struct wifi_network networks[WIFI_WANTED_MAX]; // the most wanted first
    enum wifi_role role;
};

enum wifi_state {
    WIFI_ABSENT,    // no wpa_supplicant yet: it starts after the game, and is looked for again
    WIFI_FORBIDDEN, // its socket is not ours to use
    WIFI_IDLE,
    WIFI_JOINING,
    WIFI_NOT_FOUND,      // still trying
    WIFI_WRONG_PASSWORD, // still trying
    WIFI_JOINED          // or made
};

enum wifi_security { WIFI_OPEN, WIFI_PASSWORD, WIFI_UNSUPPORTED };

struct wifi_sighting {
    char name[WIFI_NAME_SIZE];
    enum wifi_security security;
    int signal; // dBm
};

struct wifi_status {
    unsigned revision; // changes whenever anything else does
    enum wifi_state state;
    char name[WIFI_NAME_SIZE]; // of the network that the state speaks of
    char address[16];          // once DHCP has given one
    bool access_point;         // the network is this machine's own
    int seen_count;
    struct wifi_sighting seen[WIFI_SEEN_MAX]; // each name once, the strongest first
};

// The channels that WIFI_ACCESS_POINT uses are few, and so are scanned quickly and often.
enum wifi_scanning { WIFI_SCAN_NONE, WIFI_SCAN_ALL, WIFI_SCAN_OWN_CHANNELS };

struct wifi;

// 8 to 63 bytes with no control character, or a key of 64 hexadecimal digits.
bool wifi_password_is_valid(const char *password);

// Returns 0 or -errno. `folder` must outlast the object.
int wifi_open(struct wifi **wifi, const char *folder);
// Leaves the network joined. Accepts NULL.
void wifi_close(struct wifi *wifi);

// Replaces the networks that this program, or an earlier run of it, asked for, and no others.
void wifi_want(struct wifi *wifi, const struct wifi_wishes *wishes);
// While this is on, `seen` is kept fresh. Scanning interrupts traffic.
void wifi_set_scanning(struct wifi *wifi, enum wifi_scanning scanning);

// Returns false, and copies nothing, if `status` already has the current revision.
bool wifi_update(struct wifi *wifi, struct wifi_status *status);

// For a program that only reports: asks once, changes nothing, and does block.
void wifi_probe(const char *folder, struct wifi_status *status);
