#include "port/preferences.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/render/canvas.h"
#include "port/sound.h"

#define TEXT(prefix, member)                                \
    {                                                       \
        prefix, offsetof(struct preferences, member), true, \
            sizeof((struct preferences *)0)->member - 1     \
    }
#define VISITED(n) \
    TEXT("visited." #n ".name=", visited[n].name), TEXT("visited." #n ".code=", visited[n].password)

// A record is a run of `name=value` strings, each ending in a NUL. Stored names never change.
// Adding a field needs no new version.
static const struct field {
    const char *prefix;
    size_t offset;
    bool is_text;
    int most; // the largest number, or the longest text
} FIELDS[] = {
    {"backlight=", offsetof(struct preferences, backlight), false, 100},
    {"rotation=", offsetof(struct preferences, rotation), false, ROTATION_270 + 1},
    {"scale=", offsetof(struct preferences, scale), false, CANVAS_SCALE_MAX},
    {"effects=", offsetof(struct preferences, effects), false, SOUND_VOLUME_MAX + 1},
    {"music=", offsetof(struct preferences, music), false, SOUND_VOLUME_MAX + 1},
    {"turning=", offsetof(struct preferences, turning), false, CONTROLS_TURNING_MAX},
    TEXT("game=", game),
    TEXT("save=", save),
    TEXT("bindings=", bindings),
    TEXT("wifi.name=", wifi.name),
    TEXT("wifi.password=", wifi.password),
    TEXT("name=", name),
    TEXT("address=", address),
    TEXT("hotspot.name=", hotspot.name),
    TEXT("hotspot.code=", hotspot.password),
    VISITED(0),
    VISITED(1),
    VISITED(2),
    VISITED(3),
    VISITED(4),
    VISITED(5),
};

struct record preferences_encode(const struct preferences *preferences,
                                 struct preferences_bytes *buffer)
{
    size_t size = 0;
    for (const struct field *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++) {
        const void *value = (const char *)preferences + field->offset;
        char *to = (char *)buffer->bytes + size;
        size_t room = sizeof buffer->bytes - size;
        size +=
            1 + (field->is_text ? snprintf(to, room, "%s%s", field->prefix, (const char *)value)
                                : snprintf(to, room, "%s%d", field->prefix, *(const int *)value));
    }
    return (struct record){PREFERENCES_VERSION, size, buffer->bytes};
}

static void decode_field(struct preferences *preferences, const struct field *field,
                         const char *text)
{
    void *value = (char *)preferences + field->offset;
    long number = field->is_text ? (long)strlen(text) : strtol(text, NULL, 10);
    if (number < 0 || number > field->most) {
        return;
    }
    if (field->is_text) {
        memcpy(value, text, number + 1);
    } else {
        *(int *)value = (int)number;
    }
}

bool preferences_decode(struct preferences *preferences, const struct record *record)
{
    *preferences = (struct preferences){0};
    if (record->version > PREFERENCES_VERSION) {
        return false;
    }
    const char *end = (const char *)record->bytes + record->size;
    for (const char *entry = (const char *)record->bytes; memchr(entry, '\0', end - entry);
         entry += strlen(entry) + 1) {
        for (const struct field *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++) {
            if (strncmp(entry, field->prefix, strlen(field->prefix)) == 0) {
                decode_field(preferences, field, entry + strlen(field->prefix));
            }
        }
    }
    return true;
}
