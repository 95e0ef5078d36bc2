#include "port/controls_mapping.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "engine/maths/integer.h"

// Offsets into a GUID's hex digits.
enum { GUID_CRC = 4, GUID_VENDOR = 8, GUID_VERSION = 24, GUID_LENGTH = 32 };
enum { HAT_UP = 1, HAT_RIGHT = 2, HAT_DOWN = 4, HAT_LEFT = 8, HATS_MAX = 4 };
enum { FIELD_SIZE = 32, NO_SOURCE = -1 };

// The buttons come first, by role. For an axis, `role` is that of its negative half.
static const struct target {
    const char *name;
    enum role role;
    bool is_axis;
} TARGETS[] = {
    {"dpup", ROLE_UP, false},
    {"dpdown", ROLE_DOWN, false},
    {"dpleft", ROLE_LEFT, false},
    {"dpright", ROLE_RIGHT, false},
    {"a", ROLE_A, false},
    {"b", ROLE_B, false},
    {"x", ROLE_X, false},
    {"y", ROLE_Y, false},
    {"leftshoulder", ROLE_L, false},
    {"rightshoulder", ROLE_R, false},
    {"back", ROLE_SELECT, false},
    {"start", ROLE_START, false},
    {"guide", ROLE_START, false},
    {"leftx", ROLE_STICK_LEFT, true},
    {"lefty", ROLE_STICK_UP, true},
    {"rightx", ROLE_TURN_LEFT, true},
};

// SDL numbers what a device has, rather than naming its codes.
struct numbering {
    int key_count, axis_count, hat_count;
    int keys[KEY_CNT], axes[ABS_CNT];
    int hats[HATS_MAX]; // the X axis of each
};

static bool is_hat(int axis)
{
    return axis >= ABS_HAT0X && axis <= ABS_HAT3Y;
}

static void number_inputs(struct numbering *numbering, const struct input_device *device)
{
    *numbering = (struct numbering){0};
    for (int i = 0; i < KEY_CNT; i++) {
        int code = (BTN_JOYSTICK + i) % KEY_CNT;
        if (device->keys[code]) {
            numbering->keys[numbering->key_count++] = code;
        }
    }
    for (int axis = 0; axis < ABS_CNT; axis++) {
        if (!is_hat(axis) && device->axes[axis]) {
            numbering->axes[numbering->axis_count++] = axis;
        } else if (is_hat(axis) && axis % 2 == 0 &&
                   (device->axes[axis] || device->axes[axis + 1])) {
            numbering->hats[numbering->hat_count++] = axis;
        }
    }
}

static bool has_product(const struct input_device *device)
{
    return device->vendor && device->product;
}

// A GUID is eight little-endian words, or for a device with no product number two words and a name.
static void write_guid(char guid[GUID_LENGTH + 1], const struct input_device *device)
{
    const uint16_t words[] = {device->bus,     0, device->vendor,  0,
                              device->product, 0, device->version, 0};
    unsigned char bytes[GUID_LENGTH / 2];
    for (int i = 0; i < COUNT_OF(bytes); i++) {
        bytes[i] = words[i / 2] >> (i % 2 * 8);
    }
    if (!has_product(device)) {
        size_t room = sizeof bytes - GUID_VENDOR / 2;
        memset(bytes + GUID_VENDOR / 2, 0, room);
        memcpy(bytes + GUID_VENDOR / 2, device->name, strnlen(device->name, room - 1));
    }
    for (int i = 0; i < COUNT_OF(bytes); i++) {
        sprintf(guid + 2 * i, "%02x", bytes[i]);
    }
}

// `,NAME,`. The device chooses its name, so it must not be able to add a field or a line.
static void write_name(char field[INPUT_NAME_SIZE + 2], const struct input_device *device)
{
    *field++ = ',';
    for (const char *at = device->name; *at; at++) {
        *field++ = *at < ' ' || *at > '~' || *at == ',' ? ' ' : *at;
    }
    memcpy(field, ",", 2);
}

enum fit { FIT_NONE, FIT_OTHER_VERSION, FIT_EXACT };

static enum fit fit_of(const char *line, const struct input_device *device,
                       enum mapping_match match)
{
    char guid[GUID_LENGTH + 1];
    char name[INPUT_NAME_SIZE + 2];
    write_guid(guid, device);
    write_name(name, device);
    if (strcspn(line, ",\n") != GUID_LENGTH || strncasecmp(line, guid, GUID_CRC) != 0 ||
        strncasecmp(line + GUID_VENDOR, guid + GUID_VENDOR, GUID_VERSION - GUID_VENDOR) != 0 ||
        (match == MAPPING_BY_NAME && strncmp(line + GUID_LENGTH, name, strlen(name)) != 0)) {
        return FIT_NONE;
    }
    if (strncasecmp(line + GUID_VERSION, guid + GUID_VERSION, GUID_LENGTH - GUID_VERSION) == 0) {
        return FIT_EXACT;
    }
    return has_product(device) ? FIT_OTHER_VERSION : FIT_NONE;
}

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + strspn(line, "\n\r\t ");
}

static int hat_source(int x_axis, long direction)
{
    if (direction != HAT_UP && direction != HAT_RIGHT && direction != HAT_DOWN &&
        direction != HAT_LEFT) {
        return NO_SOURCE;
    }
    return source_of_axis(x_axis + (direction == HAT_UP || direction == HAT_DOWN),
                          direction == HAT_RIGHT || direction == HAT_DOWN);
}

// Reads `b3`, `h0.4`, `a2`, `-a2` or `a2~`. A whole axis gives the half that counts as positive.
static int parse_source(const struct numbering *numbering, const char *text)
{
    char sign = *text == '+' || *text == '-' ? *text++ : '\0';
    if (!text[0] || !isdigit((unsigned char)text[1])) {
        return NO_SOURCE;
    }
    char *end;
    long index = strtol(text + 1, &end, 10);
    if (*text == 'b' && index < numbering->key_count) {
        return numbering->keys[index];
    }
    if (*text == 'a' && index < numbering->axis_count) {
        return source_of_axis(numbering->axes[index], sign ? sign == '+' : *end != '~');
    }
    if (*text == 'h' && index < numbering->hat_count && *end == '.') {
        return hat_source(numbering->hats[index], strtol(end + 1, NULL, 10));
    }
    return NO_SOURCE;
}

static void rebind(struct layout *layout, int source, enum role role)
{
    layout_unbind(layout, role);
    layout->roles[source] = role;
}

static void apply_field(struct layout *layout, const struct numbering *numbering, char *field)
{
    char *colon = strchr(field, ':');
    int source = colon ? parse_source(numbering, colon + 1) : NO_SOURCE;
    if (source == NO_SOURCE) {
        return;
    }
    *colon = '\0';
    char half = *field == '+' || *field == '-' ? *field++ : '\0';
    for (const struct target *target = TARGETS; target < TARGETS + COUNT_OF(TARGETS); target++) {
        if (strcmp(field, target->name) != 0) {
            continue;
        }
        if (!target->is_axis) {
            layout->roles[source] = target->role;
        } else if (half) {
            rebind(layout, source, target->role + (half == '+'));
        } else if (source_is_axis(source)) {
            rebind(layout, source, target->role + 1);
            rebind(layout, source_of_axis(source_axis(source), !source_is_positive(source)),
                   target->role);
        }
    }
}

static void apply_line(struct layout *layout, const struct input_device *device, const char *line)
{
    struct numbering numbering;
    number_inputs(&numbering, device);
    for (int role = 0; role < CONTROLS_BUTTONS && !layout->is_keyboard; role++) {
        layout_unbind(layout, role);
    }
    const char *at = line + GUID_LENGTH;
    for (bool is_name = true; *at == ','; is_name = false) {
        at += 1 + strspn(at + 1, " ");
        size_t length = strcspn(at, ",\n");
        if (!is_name && length < FIELD_SIZE) {
            char field[FIELD_SIZE] = {0};
            apply_field(layout, &numbering, memcpy(field, at, length));
        }
        at += length;
    }
}

bool mapping_apply(struct layout *layout, const struct input_device *device, const char *text,
                   enum mapping_match match)
{
    const char *best = NULL;
    enum fit best_fit = FIT_OTHER_VERSION;
    for (const char *line = text + strspn(text, "\n\r\t "); *line; line = next_line(line)) {
        enum fit fit = fit_of(line, device, match);
        if (fit >= best_fit) {
            best = line;
            best_fit = fit;
        }
    }
    if (best) {
        apply_line(layout, device, best);
    }
    return best;
}

static int index_of(int code, const int *codes, int count)
{
    int index = 0;
    while (index < count && codes[index] != code) {
        index++;
    }
    return index;
}

static int write_source(char *at, const struct numbering *numbering, int source)
{
    if (!source_is_axis(source)) {
        return sprintf(at, "b%d,", index_of(source, numbering->keys, numbering->key_count));
    }
    int axis = source_axis(source);
    bool positive = source_is_positive(source);
    if (!is_hat(axis)) {
        return sprintf(at, "%ca%d,", positive ? '+' : '-',
                       index_of(axis, numbering->axes, numbering->axis_count));
    }
    static const int DIRECTIONS[2][2] = {{HAT_LEFT, HAT_RIGHT}, {HAT_UP, HAT_DOWN}};
    return sprintf(at, "h%d.%d,", index_of(axis - axis % 2, numbering->hats, numbering->hat_count),
                   DIRECTIONS[axis % 2][positive]);
}

void mapping_store(char text[CONTROLS_BINDINGS_SIZE], const struct input_device *device,
                   const int sources[CONTROLS_BUTTONS])
{
    _Static_assert(GUID_LENGTH + INPUT_NAME_SIZE + (CONTROLS_BUTTONS + 1) * FIELD_SIZE <
                       CONTROLS_BINDINGS_SIZE,
                   "one line always fits");
    struct numbering numbering;
    number_inputs(&numbering, device);
    char stored[CONTROLS_BINDINGS_SIZE] = {0};
    write_guid(stored, device);
    write_name(stored + GUID_LENGTH, device);
    char *at = stored + strlen(stored);
    for (int role = 0; role < CONTROLS_BUTTONS; role++) {
        if (sources[role] != NO_SOURCE) {
            at += sprintf(at, "%s:", TARGETS[role].name);
            at += write_source(at, &numbering, sources[role]);
        }
    }
    *at++ = '\n';

    for (const char *line = text; *line; line = next_line(line)) {
        size_t length = strcspn(line, "\n");
        if (fit_of(line, device, MAPPING_BY_NAME) == FIT_NONE &&
            length + 1 < (size_t)(stored + sizeof stored - at)) {
            at += sprintf(at, "%.*s\n", (int)length, line);
        }
    }
    memcpy(text, stored, sizeof stored);
}
