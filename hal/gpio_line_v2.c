// libgpiod 2, as in Debian 13. Its own debouncing is left off: it delays the press.
#include "hal/gpio_line.h"

#include <errno.h>
#include <gpiod.h>
#include <stdio.h>
#include <stdlib.h>

struct gpio_line {
    unsigned offset;
    struct gpiod_line_request *request;
    struct gpiod_edge_event_buffer *edges;
};

const char *gpio_line_library(void)
{
    return gpiod_api_version();
}

int gpio_line_chip_label(const char *chip_path, char *label, size_t label_size)
{
    struct gpiod_chip *chip = gpiod_chip_open(chip_path);
    struct gpiod_chip_info *info = chip ? gpiod_chip_get_info(chip) : NULL;
    int result = info ? 0 : -errno;
    if (info) {
        snprintf(label, label_size, "%s", gpiod_chip_info_get_label(info));
    }
    gpiod_chip_info_free(info);
    gpiod_chip_close(chip);
    return result;
}

static int request_button(struct gpio_line *line, struct gpiod_chip *chip)
{
    struct gpiod_line_settings *settings = gpiod_line_settings_new();
    struct gpiod_line_config *lines = gpiod_line_config_new();
    struct gpiod_request_config *config = gpiod_request_config_new();
    if (settings && lines && config) {
        gpiod_line_settings_set_direction(settings, GPIOD_LINE_DIRECTION_INPUT);
        gpiod_line_settings_set_bias(settings, GPIOD_LINE_BIAS_PULL_UP);
        gpiod_line_settings_set_active_low(settings, true);
        gpiod_line_settings_set_edge_detection(settings, GPIOD_LINE_EDGE_BOTH);
        gpiod_request_config_set_consumer(config, "warren");
        if (!gpiod_line_config_add_line_settings(lines, &line->offset, 1, settings)) {
            line->request = gpiod_chip_request_lines(chip, config, lines);
        }
    }
    int result = line->request ? 0 : -errno;
    gpiod_request_config_free(config);
    gpiod_line_config_free(lines);
    gpiod_line_settings_free(settings);
    return result;
}

static void name_owner(struct gpiod_chip *chip, unsigned offset, char *owner, size_t owner_size)
{
    struct gpiod_line_info *info = gpiod_chip_get_line_info(chip, offset);
    if (info && gpiod_line_info_get_consumer(info)) {
        snprintf(owner, owner_size, "%s", gpiod_line_info_get_consumer(info));
    }
    gpiod_line_info_free(info);
}

int gpio_line_open(struct gpio_line **line, const char *chip_path, int offset, char *owner,
                   size_t owner_size)
{
    struct gpiod_chip *chip = gpiod_chip_open(chip_path);
    if (!chip) {
        return -errno;
    }
    int result = -ENOMEM;
    struct gpio_line *opened = malloc(sizeof *opened);
    if (!opened) {
        goto close_chip;
    }
    *opened = (struct gpio_line){.offset = offset, .edges = gpiod_edge_event_buffer_new(1)};
    if (opened->edges) {
        result = request_button(opened, chip);
    }
    if (result) {
        name_owner(chip, offset, owner, owner_size);
        gpio_line_close(opened);
        goto close_chip;
    }
    *line = opened;

close_chip:
    gpiod_chip_close(chip);
    return result;
}

void gpio_line_close(struct gpio_line *line)
{
    gpiod_line_request_release(line->request);
    gpiod_edge_event_buffer_free(line->edges);
    free(line);
}

int gpio_line_fd(const struct gpio_line *line)
{
    return gpiod_line_request_get_fd(line->request);
}

int gpio_line_read_edge(struct gpio_line *line, struct gpio_edge *edge)
{
    if (gpiod_line_request_read_edge_events(line->request, line->edges, 1) < 0) {
        return -errno;
    }
    struct gpiod_edge_event *event = gpiod_edge_event_buffer_get_event(line->edges, 0);
    edge->pressed = gpiod_edge_event_get_event_type(event) == GPIOD_EDGE_EVENT_RISING_EDGE;
    edge->at = (int64_t)gpiod_edge_event_get_timestamp_ns(event);
    return 0;
}

int gpio_line_read_level(struct gpio_line *line)
{
    enum gpiod_line_value level = gpiod_line_request_get_value(line->request, line->offset);
    return level == GPIOD_LINE_VALUE_ERROR ? -errno : level == GPIOD_LINE_VALUE_ACTIVE;
}
