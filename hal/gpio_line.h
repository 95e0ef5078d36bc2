// The little that buttons need of libgpiod, whose versions 1 and 2 share no code. A build has one
// of gpio_line_v1.c, gpio_line_v2.c and gpio_line_none.c.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct gpio_line;

struct gpio_edge {
    bool pressed;
    int64_t at; // nanoseconds, to compare with other edges alone: kernels differ in their clock
};

// The version of libgpiod, or NULL in a build without it.
const char *gpio_line_library(void);

// Returns 0 or -errno.
int gpio_line_chip_label(const char *chip_path, char *label, size_t label_size);

// Takes one line as an input with a pull-up, active low, and with events on both edges. Each line
// is a request of its own, so that a busy one costs no other. Returns 0 or -errno: -EINVAL if the
// chip has no such line, and -EBUSY with the name of its user, if it has one, in `owner`.
int gpio_line_open(struct gpio_line **line, const char *chip_path, int offset, char *owner,
                   size_t owner_size);
void gpio_line_close(struct gpio_line *line);

// Readable while an edge is waiting.
int gpio_line_fd(const struct gpio_line *line);

// Blocks until there is one. Returns 0 or -errno.
int gpio_line_read_edge(struct gpio_line *line, struct gpio_edge *edge);
// Returns 1 for pressed, 0 for released or -errno.
int gpio_line_read_level(struct gpio_line *line);
