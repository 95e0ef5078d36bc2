// libgpiod 1.5 and 1.6, as in Debian 12 and Ubuntu 24.04.
#include "hal/gpio_line.h"

#include <errno.h>
#include <gpiod.h>
#include <stdio.h>
#include <stdlib.h>

#include "hal/clock.h"

struct gpio_line {
    struct gpiod_chip *chip;
    struct gpiod_line *handle; // the chip's
};

const char *gpio_line_library(void)
{
    return gpiod_version_string();
}

int gpio_line_chip_label(const char *chip_path, char *label, size_t label_size)
{
    struct gpiod_chip *chip = gpiod_chip_open(chip_path);
    if (!chip) {
        return -errno;
    }
    snprintf(label, label_size, "%s", gpiod_chip_label(chip));
    gpiod_chip_close(chip);
    return 0;
}

int gpio_line_open(struct gpio_line **line, const char *chip_path, int offset, char *owner,
                   size_t owner_size)
{
    struct gpiod_chip *chip = gpiod_chip_open(chip_path);
    if (!chip) {
        return -errno;
    }
    int flags = GPIOD_LINE_REQUEST_FLAG_BIAS_PULL_UP | GPIOD_LINE_REQUEST_FLAG_ACTIVE_LOW;
    struct gpiod_line *handle = gpiod_chip_get_line(chip, offset);
    struct gpio_line *opened = NULL;
    if (handle && !gpiod_line_request_both_edges_events_flags(handle, "warren", flags)) {
        opened = malloc(sizeof *opened);
    }
    if (!opened) {
        int error = errno;
        if (handle && gpiod_line_consumer(handle)) {
            snprintf(owner, owner_size, "%s", gpiod_line_consumer(handle));
        }
        gpiod_chip_close(chip);
        return -error;
    }
    *opened = (struct gpio_line){chip, handle};
    *line = opened;
    return 0;
}

void gpio_line_close(struct gpio_line *line)
{
    gpiod_chip_close(line->chip);
    free(line);
}

int gpio_line_fd(const struct gpio_line *line)
{
    return gpiod_line_event_get_fd(line->handle);
}

int gpio_line_read_edge(struct gpio_line *line, struct gpio_edge *edge)
{
    struct gpiod_line_event event;
    if (gpiod_line_event_read(line->handle, &event)) {
        return -errno;
    }
    edge->pressed = event.event_type == GPIOD_LINE_EVENT_RISING_EDGE;
    edge->at = (int64_t)event.ts.tv_sec * NS_PER_SECOND + event.ts.tv_nsec;
    return 0;
}

int gpio_line_read_level(struct gpio_line *line)
{
    int level = gpiod_line_get_value(line->handle);
    return level < 0 ? -errno : level;
}
