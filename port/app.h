// Everything that a running unit has open, for the main loop and the launcher to share.
#pragma once

#include "engine/ui/chrome.h"
#include "hal/storage.h"
#include "port/high_scores.h"
#include "port/hotspot.h"
#include "port/preferences.h"
#include "port/saves.h"
#include "port/settings.h"
#include "port/sound.h"
#include "port/timings.h"
#include "port/unit.h"

struct app {
    const struct options *options;
    struct settings settings;
    struct preferences preferences;
    struct storage storage;
    int storage_error; // the last, as -errno
    struct saves saves;
    struct high_scores scores;

    struct controls *controls;
    struct screen *screen; // NULL until app_open_screen()
    struct wifi *wifi;     // NULL until there is a use for it
    struct wifi_status wifi_status;
    struct hotspot hotspot;
    struct sound *sound; // NULL with no screen, or one that nobody sees
    struct unit *unit;
    struct timings timings;

    char notice[SESSION_WHY_SIZE + 128]; // laid over whatever is on the screen, for a while
    int64_t notice_end;
    bool changed; // the screen is out of date
    bool leaving;
};

// Reads the settings and preferences, and opens no device. Returns NULL when memory runs out.
struct app *app_open(const struct options *options);
// Saves the game, finishes any writing, and gives everything back.
void app_close(struct app *app);

// The command line wins over the launcher's choices, and they over warren.ini.
struct screen_settings app_screen_settings(const struct app *app);
bool app_open_screen(struct app *app);

// The game gets the picture size that its level asks for. Menus get all of a device's screen:
// a level may ask for too little to read them by.
void app_fit_screen(struct app *app, bool for_menus);

// Logs what was wrong with the settings, and makes a notice of the first.
void app_tell_problems(struct app *app);

// Looks in on the background work. Returns when to call again.
int64_t app_poll(struct app *app, int64_t now);

void app_save_preferences(struct app *app);
// A unit with no name has drawn one. Call this when others, or the high scores, come to know it.
void app_keep_name(struct app *app);
// Puts the volumes and the speed of turning into effect.
void app_apply_preferences(struct app *app);
// From 0 to SOUND_VOLUME_MAX.
int app_effects_volume(const struct app *app);
int app_music_volume(const struct app *app);
// Counts the final score of this unit's player, if the game gives one.
void app_watch_score(struct app *app);
void app_power_off(struct app *app);

// The part of app_poll() that follows the radio.
void app_poll_wifi(struct app *app, int64_t now);

// Asks for `network` alone or, given NULL, for every network that is known. A hotspot wins over
// both.
void app_want_wifi(struct app *app, const struct wifi_network *network);

// Leaves home Wi-Fi for a unit's network, which is this one's own if `making`.
void app_enter_hotspot(struct app *app, const struct wifi_network *network, bool making);
// Goes back to home Wi-Fi, if it had left.
void app_leave_hotspot(struct app *app);

// Whether the unit hosts or has joined a match, or is on its way into one.
bool app_is_linked(const struct app *app);

// A line on stderr, safe for a terminal. A complaint also becomes the notice.
__attribute__((format(printf, 1, 2))) void app_log(const char *format, ...);
__attribute__((format(printf, 2, 3))) void app_complain(struct app *app, const char *format, ...);
// For a journal or a serial console alone: somebody at a terminal can see for themselves.
__attribute__((format(printf, 2, 3))) void app_note(const struct app *app, const char *format, ...);
void app_dismiss_notice(struct app *app);
