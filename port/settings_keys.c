#include "port/settings_keys.h"

#include <ctype.h>
#include <iconv.h>
#include <stdio.h>
#include <string.h>

#include "engine/maths/integer.h"
#include "port/numbers.h"

#define TOO_LONG "is too long"
#define UNKNOWN_KEY "is not a key of this section"

enum { GPIO_LINE_MAX = 1023 };

static bool is(const char *text, const char *word)
{
    return strcasecmp(text, word) == 0;
}

static const char *copy(char *to, size_t size, const char *value)
{
    if (strlen(value) >= size) {
        return TOO_LONG;
    }
    memcpy(to, value, strlen(value) + 1);
    return NULL;
}

// Returns -1 unless it is a whole number from 0 to `most`.
static int number(const char *value, int most)
{
    long long parsed;
    return numbers_parse_integer(value, 0, most, &parsed) ? (int)parsed : -1;
}

char *settings_unquote(char *text)
{
    size_t length = strlen(text);
    if (length >= 2 && strchr("\"'", text[0]) && text[length - 1] == text[0]) {
        text[length - 1] = '\0';
        return text + 1;
    }
    return text;
}

static char *cut(char *value, size_t length)
{
    while (length > 0 && isspace((unsigned char)value[length - 1])) {
        length--;
    }
    value[length] = '\0';
    return settings_unquote(value);
}

// A keyword or a number can hold no `;` or `#`, so there one begins a comment.
static char *word_of(char *value)
{
    return cut(value, strcspn(value, ";#"));
}

// A player or a file can be called "Kit #2", so there the sign must stand alone.
static char *phrase_of(char *value)
{
    char *sign = strpbrk(value + 1, ";#");
    while (sign && !(isspace((unsigned char)sign[-1]) && isspace((unsigned char)sign[1]))) {
        sign = strpbrk(sign + 1, ";#");
    }
    return cut(value, sign ? (size_t)(sign - value) : strlen(value));
}

static char *recase(char *text, int (*change)(int))
{
    for (char *letter = text; *letter; letter++) {
        *letter = (char)change((unsigned char)*letter);
    }
    return text;
}

static const char *apply_start(struct settings *settings, char *value)
{
    value = strcasestr(value, ".cub") ? phrase_of(value) : word_of(value);
    if (strcasestr(value, ".cub")) {
        for (char *slash = strchr(value, '\\'); slash; slash = strchr(slash, '\\')) {
            *slash = '/';
        }
        const char *folder = value[0] == '/' ? "" : settings->maps_folder;
        if (snprintf(settings->start_map, PATH_MAX, "%s%s%s", folder, folder[0] ? "/" : "",
                     value) >= PATH_MAX) {
            return TOO_LONG;
        }
        settings->start = START_MAP_FILE;
        return NULL;
    }
    settings->start = is(value, "play")       ? START_PLAY
                      : is(value, "launcher") ? START_LAUNCHER
                      : is(value, "maps")     ? START_MAPS
                                              : START_DEFAULT;
    return settings->start ? NULL : "must be play, launcher, maps or the name of a .cub file";
}

static const char *apply_warren(struct settings *settings, const char *key, char *value)
{
    if (is(key, "name")) {
        return copy(settings->name, sizeof settings->name, phrase_of(value));
    }
    if (is(key, "handheld")) {
        value = recase(word_of(value), tolower);
        return copy(settings->handheld, sizeof settings->handheld, is(value, "none") ? "" : value);
    }
    return is(key, "start") ? apply_start(settings, value) : UNKNOWN_KEY;
}

static const char *apply_wifi(struct settings *settings, const char *key, char *value)
{
    if (is(key, "name") || is(key, "ssid")) {
        bool fits = !copy(settings->wifi_name, sizeof settings->wifi_name, value) &&
                    strlen(settings_unquote(value)) < WIFI_NAME_SIZE;
        return fits ? NULL : "is longer than the 32 bytes that a network's name can have";
    }
    if (is(key, "password") || is(key, "psk")) {
        // Kept even if it is wrong: without one, an open network of that name would be joined.
        snprintf(settings->wifi_password, sizeof settings->wifi_password, "%s", value);
        bool valid =
            wifi_password_is_valid(value) || wifi_password_is_valid(settings_unquote(value));
        return valid ? NULL : "must have 8 to 63 characters, or 64 hexadecimal digits";
    }
    if (is(key, "country")) {
        value = recase(word_of(value), toupper);
        if (strlen(value) != 2 || !isupper((unsigned char)value[0]) ||
            !isupper((unsigned char)value[1])) {
            return "must be two letters, such as GB or US";
        }
        return copy(settings->wifi_country, sizeof settings->wifi_country, value);
    }
    return UNKNOWN_KEY;
}

static const char *apply_display(struct settings *settings, const char *key, char *value)
{
    struct screen_settings *screen = &settings->screen;
    value = word_of(value);
    if (is(key, "rotation")) {
        int degrees = number(value, 270);
        if (degrees % 90 != 0) {
            return "must be 0, 90, 180 or 270";
        }
        screen->has_rotation = true;
        screen->rotation = degrees / 90;
    } else if (is(key, "scale")) {
        if (number(value, CANVAS_SCALE_MAX) < 1) {
            return "must be a whole number from 1 to 16";
        }
        screen->scale = number(value, CANVAS_SCALE_MAX);
    } else if (is(key, "format")) {
        if (!is(value, "rgb565") && !is(value, "xrgb8888")) {
            return "must be xrgb8888 or rgb565";
        }
        screen->has_format = true;
        screen->format = is(value, "rgb565") ? PIXEL_RGB565 : PIXEL_XRGB8888;
    } else {
        return is(key, "device") ? copy(settings->device, sizeof settings->device, value)
                                 : UNKNOWN_KEY;
    }
    return NULL;
}

static const char *apply_sound(struct settings *settings, const char *key, char *value)
{
    struct sound_settings *sound = &settings->sound;
    value = word_of(value);
    if (is(key, "device")) {
        return copy(sound->device, sizeof sound->device,
                    is(value, SOUND_NO_DEVICE) ? SOUND_NO_DEVICE : value);
    }
    if (!is(key, "speakers")) {
        return UNKNOWN_KEY;
    }
    if (!is(value, "mono") && !is(value, "stereo")) {
        return "must be mono or stereo";
    }
    sound->mono = is(value, "mono");
    return NULL;
}

static int button_bit(const char *key)
{
    int bit = CONTROLS_BUTTONS - 1;
    while (bit >= 0 && !is(key, controls_button_name(bit))) {
        bit--;
    }
    return bit;
}

static const char *apply_gpio(struct settings *settings, const char *key, char *value)
{
    struct controls_settings *controls = &settings->controls;
    value = word_of(value);
    if (is(key, "chip")) {
        return copy(controls->gpio_chip, sizeof controls->gpio_chip, value);
    }
    int bit = button_bit(key);
    if (bit < 0 && !is(key, "power")) {
        return UNKNOWN_KEY;
    }
    int line = number(value, GPIO_LINE_MAX);
    if (line < 0 && !is(value, "none")) {
        return "must be a GPIO line's number (the BCM number on a Pi), or none";
    }
    *(bit < 0 ? &controls->power_pin : &controls->pins[bit]) =
        (struct controls_pin){line >= 0, line};
    return NULL;
}

static const char *apply_keys(struct settings *settings, const char *key, char *value)
{
    int bit = button_bit(key);
    if (bit < 0 && !is(key, "power")) {
        return UNKNOWN_KEY;
    }
    value = recase(word_of(value), toupper);
    int code = is(value, "none") ? 0 : controls_key_code(value);
    if (code < 0) {
        return "must be an evdev name such as BTN_EAST or KEY_Z, or none";
    }
    *(bit < 0 ? &settings->controls.power_key : &settings->controls.keys[bit]) = code;
    return NULL;
}

static bool is_utf8(char *text)
{
    size_t left = strlen(text);
    wchar_t wide[PATH_MAX];
    char *to = (char *)wide;
    size_t room = sizeof wide;
    iconv_t converter = iconv_open("WCHAR_T", "UTF-8");
    if ((intptr_t)converter == -1) {
        return true;
    }
    iconv(converter, &text, &left, &to, &room);
    iconv_close(converter);
    return left == 0 || room == 0;
}

const char *settings_apply(struct settings *settings, const struct ini_entry *entry)
{
    static const struct {
        const char *name;
        const char *(*apply)(struct settings *settings, const char *key, char *value);
    } sections[] = {{"", apply_warren},    {"warren", apply_warren},   {"wifi", apply_wifi},
                    {"wi-fi", apply_wifi}, {"display", apply_display}, {"gpio", apply_gpio},
                    {"keys", apply_keys},  {"sound", apply_sound}};

    for (int i = 0; i < COUNT_OF(sections); i++) {
        if (is(entry->section, sections[i].name)) {
            bool utf8 = is_utf8(entry->value);
            const char *fault = sections[i].apply(settings, entry->key, entry->value);
            return utf8 ? fault : "is not UTF-8 text: save the file as UTF-8";
        }
    }
    return "is in an unknown section: there are [warren], [wifi], [display], [sound], [gpio] and "
           "[keys]";
}
