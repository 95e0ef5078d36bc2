// The Wi-Fi network that a unit makes for a match: its name and code, and who is to make it. This
// only decides; port/app.c tells the radio.
#pragma once

#include "port/preferences.h"
#include "port/unit.h"

// Each in line to succeed has time to make the network, and the others to join it.
#define HOTSPOT_SUCCESSION                                                \
    ((struct unit_succession){NS_PER_SECOND, INT64_C(12) * NS_PER_SECOND, \
                              INT64_C(60) * NS_PER_SECOND})

// boards/image/etc/init.d/wifi-event gives the maker the first address of such a network.
#define HOTSPOT_MASK UINT32_C(0xffffff00)

// All zeroes is a unit that is on no such network.
struct hotspot {
    enum wifi_role role;
    struct wifi_network network;
    int64_t since;   // when it took this role or, as a guest, last had no cause to give it up
    bool in_match;   // has been, on this network
    bool unfollowed; // made the network as a successor, and nobody has come to it yet
    bool settled;    // the network has come up, or its failure has been told
};

struct hotspot_view {
    const struct unit_status *unit;
    const struct roster *roster;
    const struct wifi_status *wifi;
};

enum hotspot_step { HOTSPOT_CARRY_ON, HOTSPOT_CHANGE_ROLE, HOTSPOT_GO_HOME, HOTSPOT_FAILED };

enum hotspot_step hotspot_tend(struct hotspot *hotspot, const struct hotspot_view *view,
                               int64_t now);

// The address of the unit that makes the network, or 0 unless this one is on it as a guest.
uint32_t hotspot_maker_address(const struct hotspot *hotspot, const struct wifi_status *wifi);

// Names `preferences->hotspot` after the player. Its code and the tag that ends its name are drawn
// from `random` the first time, and then stay.
void hotspot_name_own(struct preferences *preferences, const char *player, uint64_t random);
bool hotspot_is_named_so(const char *name);
// The name without what all of them begin with.
const char *hotspot_owner(const char *name);

// NULL if that network's code is not known.
const char *hotspot_recall_code(const struct preferences *preferences, const char *name);
void hotspot_remember(struct preferences *preferences, const struct wifi_network *network);
