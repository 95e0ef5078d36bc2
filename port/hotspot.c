#include "port/hotspot.h"

#include <stdio.h>

#include "engine/match/message.h"
#include "engine/ui/arrow_code.h"

#define PREFIX "Warren "

// A successor cannot tell whether the network has gone or it is itself out of range, and a radio
// that is an access point does not scan. So until somebody follows it, it does both by turns.
#define LOOK_TIME (INT64_C(4) * NS_PER_SECOND)
#define OFFER_TIME (INT64_C(15) * NS_PER_SECOND)
#define MAKE_TIME_MAX (INT64_C(20) * NS_PER_SECOND)

enum { TAG_LENGTH = 4, PLAYER_SIZE = WIFI_NAME_SIZE - (sizeof PREFIX - 1) - 1 - TAG_LENGTH };

static bool is_on_it(const struct hotspot *hotspot, const struct wifi_status *wifi)
{
    return wifi->state == WIFI_JOINED && strcmp(wifi->name, hotspot->network.name) == 0 &&
           wifi->access_point == (hotspot->role == WIFI_ACCESS_POINT);
}

static enum hotspot_step change_role(struct hotspot *hotspot, enum wifi_role role, int64_t now)
{
    hotspot->role = role;
    hotspot->since = now;
    hotspot->unfollowed = role == WIFI_ACCESS_POINT;
    hotspot->settled = false;
    return HOTSPOT_CHANGE_ROLE;
}

static bool misses_anybody(const struct roster *roster)
{
    for (int slot = 0; slot < PLAYERS_MAX; slot++) {
        if (roster->members[slot].state == MEMBER_AWAY) {
            return true;
        }
    }
    return false;
}

static enum hotspot_step tend_as_maker(struct hotspot *hotspot, const struct hotspot_view *view,
                                       int64_t now)
{
    // The unit looks for other hosts only until the succession's limit.
    hotspot->unfollowed &= roster_count_here(view->roster) <= 1 &&
                           now + LOOK_TIME - view->unit->lost_at < HOTSPOT_SUCCESSION.limit;
    if (hotspot->unfollowed && misses_anybody(view->roster) && now - hotspot->since > OFFER_TIME) {
        return change_role(hotspot, WIFI_GUEST, now);
    }
    bool failed = !hotspot->settled && now - hotspot->since > MAKE_TIME_MAX;
    hotspot->settled |= failed || is_on_it(hotspot, view->wifi);
    return failed ? HOTSPOT_FAILED : HOTSPOT_CARRY_ON;
}

enum hotspot_step hotspot_tend(struct hotspot *hotspot, const struct hotspot_view *view,
                               int64_t now)
{
    if (hotspot->role == WIFI_STATION) {
        return HOTSPOT_CARRY_ON;
    }
    if (!unit_phase_is_linked(view->unit->phase)) {
        return hotspot->in_match ? HOTSPOT_GO_HOME : HOTSPOT_CARRY_ON;
    }
    hotspot->in_match = true;
    if (hotspot->role == WIFI_ACCESS_POINT) {
        return tend_as_maker(hotspot, view, now);
    }
    if (!view->unit->hosting || is_on_it(hotspot, view->wifi)) {
        hotspot->since = now;
    }
    return now - hotspot->since > LOOK_TIME ? change_role(hotspot, WIFI_ACCESS_POINT, now)
                                            : HOTSPOT_CARRY_ON;
}

uint32_t hotspot_maker_address(const struct hotspot *hotspot, const struct wifi_status *wifi)
{
    uint32_t own;
    return hotspot->role == WIFI_GUEST && is_on_it(hotspot, wifi) &&
                   socket_parse_address(wifi->address, &own)
               ? (own & HOTSPOT_MASK) | 1
               : 0;
}

void hotspot_name_own(struct preferences *preferences, const char *player, uint64_t random)
{
    struct wifi_network *network = &preferences->hotspot;
    char tag[TAG_LENGTH + 1];
    if (hotspot_is_named_so(network->name) && strlen(network->password) == ARROW_CODE_LENGTH) {
        memcpy(tag, strrchr(network->name, '\0') - TAG_LENGTH, sizeof tag);
    } else {
        snprintf(tag, sizeof tag, "%04X", (uint16_t)(random >> 32));
        arrow_code_make(network->password, (uint32_t)random);
    }
    char shortened[PLAYER_SIZE];
    message_set_text(shortened, sizeof shortened, player, strlen(player));
    snprintf(network->name, sizeof network->name, PREFIX "%s %s", shortened, tag);
}

// The tag tells it from the home network of a family called Warren.
bool hotspot_is_named_so(const char *name)
{
    if (strncmp(name, PREFIX, strlen(PREFIX)) != 0) {
        return false;
    }
    const char *tag = strrchr(name, ' ') + 1;
    return tag > hotspot_owner(name) && strlen(tag) == TAG_LENGTH &&
           strspn(tag, "0123456789ABCDEF") == TAG_LENGTH;
}

const char *hotspot_owner(const char *name)
{
    return name + strlen(PREFIX);
}

static int place_of(const struct preferences *preferences, const char *name)
{
    int place = 0;
    while (place < PREFERENCES_VISITED && strcmp(preferences->visited[place].name, name) != 0) {
        place++;
    }
    return place;
}

const char *hotspot_recall_code(const struct preferences *preferences, const char *name)
{
    int place = place_of(preferences, name);
    if (place < PREFERENCES_VISITED) {
        return preferences->visited[place].password;
    }
    // A successor may be keeping this unit's own network going.
    return strcmp(preferences->hotspot.name, name) == 0 ? preferences->hotspot.password : NULL;
}

void hotspot_remember(struct preferences *preferences, const struct wifi_network *network)
{
    int place = int_min(place_of(preferences, network->name), PREFERENCES_VISITED - 1);
    memmove(preferences->visited + 1, preferences->visited, place * sizeof *network);
    preferences->visited[0] = *network;
}
