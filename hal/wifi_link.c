#include "hal/wifi_link.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Marks our networks among any that the system has set up.
#define OUR_TAG "\"warren\""

enum { GUEST_SCAN_SECONDS = 1, USUAL_SCAN_SECONDS = 5 };

// Channels 1, 6 and 11 do not overlap, and may be beaconed on even with no country set, which 12
// and up may not.
static const int OWN_FREQUENCIES[] = {2412, 2437, 2462};

static void remove_our_networks(struct supplicant *supplicant)
{
    char list[SUPPLICANT_REPLY_SIZE];
    supplicant_ask(supplicant, "LIST_NETWORKS");
    memcpy(list, supplicant->reply, sizeof list);
    for (char *line = strchr(list, '\n'); line && line[1]; line = strchr(line + 1, '\n')) {
        long id = strtol(line + 1, NULL, 10);
        if (supplicant_ask(supplicant, "GET_NETWORK %ld id_str", id) &&
            strcmp(supplicant->reply, OUR_TAG) == 0) {
            supplicant_ask(supplicant, "REMOVE_NETWORK %ld", id);
        }
    }
}

// wpa_supplicant takes all that lies between the first quote and the last, with no escapes.
static bool send_password(struct supplicant *supplicant, long id, const char *password)
{
    if (!password[0]) {
        return supplicant_ask(supplicant, "SET_NETWORK %ld key_mgmt NONE", id);
    }
    const char *quote = strlen(password) == WIFI_PASSWORD_SIZE - 1 ? "" : "\"";
    return supplicant_ask(supplicant, "SET_NETWORK %ld psk %s%s%s", id, quote, password, quote);
}

// It follows from the name, so that a guest need scan no other.
static int frequency_of(const char *name)
{
    unsigned sum = 0;
    for (; *name; name++) {
        sum += (unsigned char)*name;
    }
    return OWN_FREQUENCIES[sum % 3];
}

static void start_access_point(struct supplicant *supplicant, long id, const char *name)
{
    static const char *const settings[] = {"mode 2",        "key_mgmt WPA-PSK", "proto RSN",
                                           "pairwise CCMP", "group CCMP",       "wps_disabled 1"};
    for (size_t i = 0; i < sizeof settings / sizeof *settings; i++) {
        supplicant_ask(supplicant, "SET_NETWORK %ld %s", id, settings[i]);
    }
    supplicant_ask(supplicant, "SET_NETWORK %ld frequency %d", id, frequency_of(name));
    supplicant_ask(supplicant, "SELECT_NETWORK %ld", id);
}

static void add_network(struct supplicant *supplicant, const struct wifi_network *network,
                        enum wifi_role role, int priority)
{
    char hex[2 * WIFI_NAME_SIZE] = "";
    for (size_t i = 0; network->name[i]; i++) {
        snprintf(hex + 2 * i, 3, "%02x", (unsigned char)network->name[i]);
    }
    if (!supplicant_ask(supplicant, "ADD_NETWORK")) {
        return;
    }
    long id = strtol(supplicant->reply, NULL, 10);
    supplicant_ask(supplicant, "SET_NETWORK %ld id_str " OUR_TAG, id);
    supplicant_ask(supplicant, "SET_NETWORK %ld ssid %s", id, hex);
    supplicant_ask(supplicant, "SET_NETWORK %ld scan_ssid 1", id); // finds a hidden network too
    supplicant_ask(supplicant, "SET_NETWORK %ld priority %d", id, priority);
    if (!send_password(supplicant, id, network->password)) {
        return;
    }
    if (role == WIFI_GUEST) {
        supplicant_ask(supplicant, "SET_NETWORK %ld scan_freq %d", id, frequency_of(network->name));
    }
    if (role == WIFI_ACCESS_POINT) {
        start_access_point(supplicant, id, network->name);
    } else {
        supplicant_ask(supplicant, "ENABLE_NETWORK %ld", id);
    }
}

static void set_state(struct wifi_status *status, enum wifi_state state, const char *name)
{
    status->state = state;
    snprintf(status->name, sizeof status->name, "%s", name);
    status->address[0] = '\0';
    status->access_point = false;
}

static void start_over(struct wifi_link *link)
{
    bool any = link->wishes.count > 0;
    set_state(&link->status, any ? WIFI_JOINING : WIFI_IDLE,
              any ? link->wishes.networks[0].name : "");
    link->refusals = 0;
}

void wifi_link_send_wishes(struct wifi_link *link)
{
    struct supplicant *supplicant = &link->supplicant;
    remove_our_networks(supplicant);
    if (link->wishes.role != WIFI_STATION) {
        supplicant_ask(supplicant,
                       "ABORT_SCAN"); // one of every channel would hold it up for seconds
    }
    while (supplicant_next_event(supplicant)) {
        // These are about the networks that have just gone.
    }
    if (link->wishes.country[0]) {
        supplicant_ask(supplicant, "SET country %s", link->wishes.country);
    }
    supplicant_ask(supplicant, "SCAN_INTERVAL %d",
                   link->wishes.role == WIFI_GUEST ? GUEST_SCAN_SECONDS : USUAL_SCAN_SECONDS);
    for (int i = 0; i < link->wishes.count; i++) {
        add_network(supplicant, &link->wishes.networks[i], link->wishes.role, WIFI_WANTED_MAX - i);
    }
    start_over(link);
}

void wifi_link_scan(struct wifi_link *link, enum wifi_scanning scanning)
{
    if (scanning == WIFI_SCAN_ALL) {
        supplicant_ask(&link->supplicant, "SCAN");
    } else {
        supplicant_ask(&link->supplicant, "SCAN freq=%d,%d,%d", OWN_FREQUENCIES[0],
                       OWN_FREQUENCIES[1], OWN_FREQUENCIES[2]);
    }
}

// Flags read like [WPA2-PSK+SAE-CCMP][ESS].
static enum wifi_security security_of(const char *flags)
{
    if (strstr(flags, "PSK")) {
        return WIFI_PASSWORD;
    }
    bool locked = strstr(flags, "WPA") || strstr(flags, "RSN") || strstr(flags, "WEP");
    return locked ? WIFI_UNSUPPORTED : WIFI_OPEN;
}

static int strongest_first(const void *a, const void *b)
{
    const struct wifi_sighting *first = a;
    const struct wifi_sighting *second = b;
    return (first->signal < second->signal) - (first->signal > second->signal);
}

static void add_sighting(struct wifi_status *status, const struct wifi_sighting *sighting)
{
    int place = 0;
    while (place < status->seen_count && strcmp(status->seen[place].name, sighting->name) != 0) {
        place++;
    }
    if (place == WIFI_SEEN_MAX) {
        place--;
    }
    if (place == status->seen_count) {
        status->seen_count++;
    } else if (status->seen[place].signal >= sighting->signal) {
        return;
    }
    status->seen[place] = *sighting;
    qsort(status->seen, status->seen_count, sizeof *sighting, strongest_first);
}

// After a heading, each line has an address, a frequency, a signal, flags and a name.
static void read_scan(struct wifi_link *link)
{
    supplicant_ask(&link->supplicant, "SCAN_RESULTS");
    link->status.seen_count = 0;
    for (char *rest = link->supplicant.reply; rest;) {
        char *name = strsep(&rest, "\n");
        char *fields[4];
        for (int i = 0; i < 4; i++) {
            fields[i] = strsep(&name, "\t");
        }
        struct wifi_sighting sighting = {0};
        if (name && supplicant_decode_name(name, sighting.name, sizeof sighting.name)) {
            sighting.signal = (int)strtol(fields[2], NULL, 10);
            sighting.security = security_of(fields[3]);
            add_sighting(&link->status, &sighting);
        }
    }
}

// A password is wrong only when every one that was given for that name has been refused.
static void note_refusal(struct wifi_link *link, const char *event)
{
    const char *quote = strchr(event, '"');
    char name[WIFI_NAME_SIZE];
    if (!quote || !supplicant_decode_name(quote + 1, name, sizeof name)) {
        return;
    }
    int passwords = 0;
    for (int i = 0; i < link->wishes.count; i++) {
        passwords += strcmp(link->wishes.networks[i].name, name) == 0;
    }
    if (passwords > 0 && ++link->refusals >= passwords) {
        set_state(&link->status, WIFI_WRONG_PASSWORD, name);
    }
}

static bool is_event(const char *event, const char *name)
{
    const char *level_end = strchr(event, '>');
    return level_end && strncmp(level_end + 1, name, strlen(name)) == 0;
}

static const char *field(const char *reply, const char *key)
{
    const char *found = strstr(reply, key);
    return found ? found + strlen(key) : "";
}

static void read_events(struct wifi_link *link)
{
    const char *event = link->supplicant.reply;
    while (supplicant_next_event(&link->supplicant)) {
        if (is_event(event, "CTRL-EVENT-SCAN-RESULTS")) {
            read_scan(link);
        } else if (is_event(event, "CTRL-EVENT-SSID-TEMP-DISABLED") &&
                   strstr(event, "reason=WRONG_KEY")) {
            note_refusal(link, event);
        } else if (is_event(event, "CTRL-EVENT-SSID-TEMP-DISABLED") &&
                   link->wishes.role == WIFI_GUEST) {
            // The failures were with an access point that has gone, and its successor has its name.
            supplicant_ask(&link->supplicant, "ENABLE_NETWORK %ld",
                           strtol(field(event, " id="), NULL, 10));
        } else if (is_event(event, "CTRL-EVENT-NETWORK-NOT-FOUND") &&
                   link->status.state == WIFI_JOINING && link->refusals == 0) {
            link->status.state = WIFI_NOT_FOUND;
        }
    }
}

void wifi_link_refresh(struct wifi_link *link)
{
    read_events(link);
    supplicant_ask(&link->supplicant, "STATUS");
    const char *reply = link->supplicant.reply;
    struct wifi_status *status = &link->status;
    if (strstr(reply, "\nwpa_state=COMPLETED\n")) {
        status->state = WIFI_JOINED;
        status->access_point = strstr(reply, "\nmode=AP\n") != NULL;
        supplicant_decode_name(field(reply, "\nssid="), status->name, sizeof status->name);
        const char *address = field(reply, "\nip_address=");
        snprintf(status->address, sizeof status->address, "%.*s",
                 (int)strspn(address, "0123456789."), address);
    } else if (status->state == WIFI_JOINED) {
        start_over(link);
    }
}
