// The same bytes as warren.ini, as stored preferences, and as a network's name on its way from
// wpa_supplicant to the screen.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "engine/ui/chrome.h"
#include "hal/supplicant.h"
#include "port/preferences.h"
#include "port/settings.h"
#include "tests/support/fuzz.h"

static void as_ini(const uint8_t *data, size_t size)
{
    int fd = memfd_create("warren.ini", 0);
    if (write(fd, data, size) != (ssize_t)size) {
        abort();
    }
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", fd);
    setenv("WARREN_CONFIG", path, 1);
    static struct settings settings;
    settings_load(&settings);
    settings_add_networks(&settings, &(struct wifi_wishes){0});
    close(fd);
}

static void as_text(const char *text)
{
    char name[WIFI_NAME_SIZE];
    supplicant_decode_name(text, name, sizeof name);

    enum { WIDTH = 240, HEIGHT = 32 };
    static struct overlay overlay;
    static uint32_t pixels[WIDTH * HEIGHT];
    overlay_clear(&overlay);
    struct sheet sheet = sheet_begin(&overlay, WIDTH, HEIGHT);
    sheet_text(&sheet, sheet.free, ALIGN_RIGHT, name, COLOUR_TEXT);
    chrome_notice(&sheet, text);
    overlay_paint(&overlay, &(struct block){{0, 0, WIDTH, HEIGHT}, pixels, WIDTH});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    as_ini(data, size);
    struct preferences preferences;
    preferences_decode(&preferences, &(struct record){PREFERENCES_VERSION, size, (uint8_t *)data});
    char *text = strndup((const char *)data, size);
    as_text(text);
    free(text);
    return 0;
}
