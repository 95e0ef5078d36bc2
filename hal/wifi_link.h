// The conversation with wpa_supplicant that hal/wifi.c's thread holds. Every call here may block.
#pragma once

#include "hal/supplicant.h"
#include "hal/wifi.h"

struct wifi_link {
    struct supplicant supplicant;
    struct wifi_wishes wishes;
    struct wifi_status status;
    int refusals; // of a password, since the wishes were sent or a network was joined
};

void wifi_link_send_wishes(struct wifi_link *link);

void wifi_link_scan(struct wifi_link *link, enum wifi_scanning scanning);

// Brings the status up to date with the events that have come.
void wifi_link_refresh(struct wifi_link *link);
