#include "port/screen_choice.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// In order of preference.
static const char *const NAMES[] = {"window", "drm", "fbdev", "terminal"};

static bool is_device(const char *name)
{
    return strcmp(name, "drm") == 0 || strcmp(name, "fbdev") == 0;
}

// The only display that the settings allow, or NULL.
static const char *named_display(const struct screen_settings *settings)
{
    if (settings->display || !settings->device) {
        return settings->display;
    }
    return strncmp(settings->device, "/dev/fb", strlen("/dev/fb")) == 0 ? "fbdev" : "drm";
}

struct screen_settings screen_settings_with(const struct screen_settings *settings,
                                            const char *display)
{
    struct screen_settings changed = *settings;
    changed.display = NULL;
    if (changed.device && strcmp(named_display(&changed), display) != 0) {
        changed.device = NULL;
    }
    changed.display = display;
    return changed;
}

static int count_usable_cards(void)
{
    glob_t cards = {0};
    glob("/dev/dri/card*", 0, NULL, &cards);
    int count = 0;
    for (size_t i = 0; i < cards.gl_pathc; i++) {
        count += access(cards.gl_pathv[i], R_OK | W_OK) == 0;
    }
    globfree(&cards);
    return count;
}

static int load(struct screen_choice *choice, const char *name, struct diagnosis *diagnosis)
{
    char why[DIAGNOSIS_LINE_SIZE];
    *choice = (struct screen_choice){.card_count = count_usable_cards()};
    snprintf(choice->name, sizeof choice->name, "%s", name);
    if (modules_open(&choice->module, MODULE_DISPLAY, name, why, sizeof why)) {
        diagnosis_add(diagnosis, DIAGNOSIS_PROBLEM, "Not available: %s", why);
        return -ENOENT;
    }
    choice->interface = choice->module.table;
    return 0;
}

static void add_under_name(struct diagnosis *diagnosis, const char *name,
                           const struct diagnosis *own)
{
    for (int i = 0; i < own->count; i++) {
        diagnosis_add(diagnosis, own->lines[i].kind, "%s: %s", name, own->lines[i].text);
    }
}

static int try_display(struct screen_choice *choice, const char *name,
                       const struct display_request *request, struct diagnosis *reasons)
{
    struct diagnosis own = {0};
    int result = load(choice, name, &own);
    if (!result) {
        result = choice->interface->open(&choice->display, request, &own);
    }
    if (result) {
        add_under_name(reasons, name, &own);
        choice->display = NULL;
        screen_choice_close(choice);
        return result;
    }
    memcpy(choice->description, own.lines[own.count - 1].text, sizeof choice->description);
    return 0;
}

int screen_choose(struct screen_choice *choice, const struct screen_settings *settings,
                  bool devices_only, struct input_sink input, struct diagnosis *reasons)
{
    struct display_request request = {.device = settings->device,
                                      .width = settings->width,
                                      .height = settings->height,
                                      .input = input};
    if (settings->has_format) {
        request.format = settings->format == PIXEL_RGB565 ? DISPLAY_RGB565 : DISPLAY_XRGB8888;
    }
    if (named_display(settings)) {
        return try_display(choice, named_display(settings), &request, reasons);
    }
    bool is_taken = false;
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        // While another program is the DRM master, the card's /dev/fb0 opens but is not on show.
        if (is_device(NAMES[i]) ? is_taken : devices_only) {
            continue;
        }
        int result = try_display(choice, NAMES[i], &request, reasons);
        if (!result) {
            return 0;
        }
        is_taken |= result == -EBUSY;
    }
    return is_taken ? -EBUSY : -ENODEV;
}

bool screen_choice_is_outdated(const struct screen_choice *choice,
                               const struct screen_settings *settings)
{
    return choice->interface->covers_console && !settings->device &&
           count_usable_cards() > choice->card_count;
}

void screen_choice_close(struct screen_choice *choice)
{
    // A fatal signal must not find a display that is half closed.
    struct display *display = choice->display;
    choice->display = NULL;
    if (display) {
        choice->interface->close(display);
    }
    module_close(&choice->module);
    *choice = (struct screen_choice){0};
}

void screen_survey(struct diagnosis *diagnosis)
{
    int first = diagnosis->count;
    bool any_works = false;
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        struct screen_choice choice;
        struct diagnosis own = {0};
        if (!load(&choice, NAMES[i], &own) && choice.interface->survey) {
            choice.interface->survey(&own);
        }
        screen_choice_close(&choice);
        add_under_name(diagnosis, NAMES[i], &own);
        any_works |= own.count > 0 && own.lines[own.count - 1].kind != DIAGNOSIS_PROBLEM;
    }
    for (int i = first; any_works && i < diagnosis->count; i++) {
        diagnosis->lines[i].kind = DIAGNOSIS_FACT;
    }
}

bool screen_is_on_device(const struct screen_settings *settings)
{
    if (named_display(settings)) {
        return is_device(named_display(settings));
    }
    if (settings->wait) {
        return true;
    }
    glob_t nodes = {0};
    bool found = !glob("/dev/{dri/card,fb}[0-9]*", GLOB_BRACE, NULL, &nodes);
    globfree(&nodes);
    return found && !display_has_desktop();
}
