#include "hal/display/drm_output.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>
#include <xf86drm.h>

// A handheld's own panel beats a television, and that beats an output that cannot tell whether
// anything is plugged in, such as a Pi's composite video.
enum rank { RANK_UNUSABLE, RANK_UNSENSED, RANK_EXTERNAL, RANK_PANEL };

struct search {
    const char *connector; // the only one to consider, or NULL
    struct diagnosis *diagnosis;
    enum rank rank;
    struct drm_output best;
};

struct card {
    const char *path;
    int fd;
    drmModeRes *resources;
};

static uint64_t capability(int fd, uint64_t which)
{
    uint64_t value;
    return drmGetCap(fd, which, &value) ? 0 : value;
}

static enum rank rank_of(const drmModeConnector *connector)
{
    if (connector->connection == DRM_MODE_DISCONNECTED || connector->count_modes == 0) {
        return RANK_UNUSABLE;
    }
    if (connector->connection != DRM_MODE_CONNECTED) {
        return RANK_UNSENSED;
    }
    switch (connector->connector_type) {
    case DRM_MODE_CONNECTOR_DSI:
    case DRM_MODE_CONNECTOR_DPI:
    case DRM_MODE_CONNECTOR_SPI:
    case DRM_MODE_CONNECTOR_eDP:
    case DRM_MODE_CONNECTOR_LVDS:
        return RANK_PANEL;
    default:
        return RANK_EXTERNAL;
    }
}

static const drmModeModeInfo *mode_of_type(const drmModeConnector *connector, uint32_t type)
{
    for (int i = 0; i < connector->count_modes; i++) {
        if (connector->modes[i].type & type) {
            return &connector->modes[i];
        }
    }
    return NULL;
}

static bool is_smooth(const drmModeModeInfo *mode)
{
    return mode->vrefresh >= 50 && !(mode->flags & DRM_MODE_FLAG_INTERLACE);
}

// The shapes may differ by a twelfth, which lets 16:9 stand in for 4096x2160 but not for 16:10.
static bool can_stand_in(const drmModeModeInfo *mode, const drmModeModeInfo *favourite)
{
    int64_t one = (int64_t)mode->hdisplay * favourite->vdisplay;
    int64_t other = (int64_t)favourite->hdisplay * mode->vdisplay;
    return mode->hdisplay <= favourite->hdisplay && 12 * llabs(one - other) < other;
}

// The mode from `video=` on the kernel's command line, else the display's favourite. A Pi 4 drives
// a 4K television's favourite at only 30 Hz, so a slow one gives way. Larger modes are listed
// first.
static drmModeModeInfo choose_mode(const drmModeConnector *connector)
{
    const drmModeModeInfo *given = mode_of_type(connector, DRM_MODE_TYPE_USERDEF);
    if (given) {
        return *given;
    }
    const drmModeModeInfo *preferred = mode_of_type(connector, DRM_MODE_TYPE_PREFERRED);
    const drmModeModeInfo *favourite = preferred ? preferred : &connector->modes[0];
    for (int i = 0; i < connector->count_modes && !is_smooth(favourite); i++) {
        if (is_smooth(&connector->modes[i]) && can_stand_in(&connector->modes[i], favourite)) {
            return connector->modes[i];
        }
    }
    return *favourite;
}

// The CRTC that drives the connector now, else the first that could. 0 if there is none.
static uint32_t choose_crtc(const struct card *card, const drmModeConnector *connector)
{
    uint32_t chosen = 0;
    for (int i = 0; i < connector->count_encoders; i++) {
        drmModeEncoder *encoder = drmModeGetEncoder(card->fd, connector->encoders[i]);
        if (!encoder) {
            continue;
        }
        if (encoder->encoder_id == connector->encoder_id && encoder->crtc_id) {
            chosen = encoder->crtc_id;
        }
        for (int crtc = 0; crtc < card->resources->count_crtcs && !chosen; crtc++) {
            if (encoder->possible_crtcs & (1U << crtc)) {
                chosen = card->resources->crtcs[crtc];
            }
        }
        drmModeFreeEncoder(encoder);
    }
    return chosen;
}

static int panel_quarter_turns(int fd, const drmModeConnector *connector)
{
    // For Normal, Upside Down, Left Side Up and Right Side Up.
    static const int TURNS[] = {0, 2, 3, 1};
    int turns = 0;
    for (int i = 0; i < connector->count_props; i++) {
        drmModePropertyRes *property = drmModeGetProperty(fd, connector->props[i]);
        if (property && strcmp(property->name, "panel orientation") == 0 &&
            connector->prop_values[i] < sizeof TURNS / sizeof TURNS[0]) {
            turns = TURNS[connector->prop_values[i]];
        }
        drmModeFreeProperty(property);
    }
    return turns;
}

static void consider_connector(struct search *search, const struct card *card,
                               const drmModeConnector *connector)
{
    const char *type = drmModeGetConnectorTypeName(connector->connector_type);
    char name[24];
    snprintf(name, sizeof name, "%s-%u", type ? type : "Unknown", connector->connector_type_id);
    struct drm_output output = {
        .fd = card->fd, .connector = connector->connector_id, .crtc = choose_crtc(card, connector)};
    snprintf(output.name, sizeof output.name, "%s %s", card->path, name);

    enum rank rank = output.crtc ? rank_of(connector) : RANK_UNUSABLE;
    if (rank == RANK_UNUSABLE) {
        diagnosis_add(search->diagnosis, DIAGNOSIS_FACT, "%s: nothing connected", output.name);
        return;
    }
    output.is_stopgap = rank == RANK_UNSENSED && !search->connector;
    output.mode = choose_mode(connector);
    output.quarter_turns = panel_quarter_turns(card->fd, connector);
    // An SPI panel takes XRGB8888 too, but the kernel then converts every frame.
    output.prefers_rgb565 = connector->connector_type == DRM_MODE_CONNECTOR_SPI ||
                            capability(card->fd, DRM_CAP_DUMB_PREFERRED_DEPTH) == 16;
    diagnosis_add(search->diagnosis, DIAGNOSIS_FACT, "%s: %dx%d at %u Hz, rotation %d", output.name,
                  output.mode.hdisplay, output.mode.vdisplay, output.mode.vrefresh,
                  90 * output.quarter_turns);

    if (rank > search->rank && (!search->connector || strcasecmp(search->connector, name) == 0)) {
        if (search->rank != RANK_UNUSABLE && search->best.fd != card->fd) {
            close(search->best.fd);
        }
        search->rank = rank;
        search->best = output;
    }
}

static void consider_card(struct search *search, const char *path)
{
    struct card card = {.path = path, .fd = open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC)};
    if (card.fd < 0) {
        diagnosis_add_unopened(search->diagnosis, path, errno);
        return;
    }
    if (capability(card.fd, DRM_CAP_DUMB_BUFFER)) {
        card.resources = drmModeGetResources(card.fd);
    }
    if (!card.resources) {
        diagnosis_add(search->diagnosis, DIAGNOSIS_FACT, "%s: no outputs", path);
    }
    for (int i = 0; card.resources && i < card.resources->count_connectors; i++) {
        drmModeConnector *connector = drmModeGetConnector(card.fd, card.resources->connectors[i]);
        if (connector) {
            consider_connector(search, &card, connector);
        }
        drmModeFreeConnector(connector);
    }
    drmModeFreeResources(card.resources);
    if (search->rank == RANK_UNUSABLE || search->best.fd != card.fd) {
        close(card.fd);
    }
}

int drm_output_find(struct drm_output *output, const char *device, struct diagnosis *diagnosis)
{
    bool is_node = device && device[0] == '/';
    struct search search = {.connector = is_node ? NULL : device, .diagnosis = diagnosis};
    glob_t cards = {0};
    if (is_node) {
        consider_card(&search, device);
    } else if (glob("/dev/dri/card*", 0, NULL, &cards)) {
        diagnosis_add(diagnosis, DIAGNOSIS_PROBLEM,
                      "There is no /dev/dri/card*. On a Raspberry Pi, add dtoverlay=vc4-kms-v3d to "
                      "config.txt.");
        return -ENODEV;
    }
    for (size_t i = 0; i < cards.gl_pathc; i++) {
        consider_card(&search, cards.gl_pathv[i]);
    }
    globfree(&cards);

    if (search.rank != RANK_UNUSABLE) {
        *output = search.best;
        return 0;
    }
    // With a card that could not be opened, that is the thing to mend.
    if (diagnosis->count == 0 || diagnosis->lines[diagnosis->count - 1].kind != DIAGNOSIS_PROBLEM) {
        diagnosis_add(diagnosis, DIAGNOSIS_PROBLEM,
                      "No display is connected to %s. Plug one in, or force an output on with "
                      "video=HDMI-A-1:640x480@60D on the kernel's command line.",
                      device ? device : "any card");
    }
    return -ENODEV;
}

bool drm_output_is_outranked(const struct drm_output *output)
{
    struct card card = {.fd = output->fd, .resources = drmModeGetResources(output->fd)};
    bool found = false;
    for (int i = 0; card.resources && i < card.resources->count_connectors && !found; i++) {
        drmModeConnector *connector = drmModeGetConnector(card.fd, card.resources->connectors[i]);
        found = connector && rank_of(connector) > RANK_UNSENSED && choose_crtc(&card, connector);
        drmModeFreeConnector(connector);
    }
    drmModeFreeResources(card.resources);
    return found;
}
