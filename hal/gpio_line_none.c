// For a build without libgpiod.
#include "hal/gpio_line.h"

#include <errno.h>

const char *gpio_line_library(void)
{
    return NULL;
}

// NOLINTBEGIN(readability-non-const-parameter,misc-unused-parameters): the header sets these.
#pragma GCC diagnostic ignored "-Wunused-parameter"

int gpio_line_chip_label(const char *chip_path, char *label, size_t label_size)
{
    return -ENOTSUP;
}

int gpio_line_open(struct gpio_line **line, const char *chip_path, int offset, char *owner,
                   size_t owner_size)
{
    return -ENOTSUP;
}

void gpio_line_close(struct gpio_line *line)
{
}

int gpio_line_fd(const struct gpio_line *line)
{
    return -1;
}

int gpio_line_read_edge(struct gpio_line *line, struct gpio_edge *edge)
{
    return -ENOTSUP;
}

int gpio_line_read_level(struct gpio_line *line)
{
    return -ENOTSUP;
}

// NOLINTEND(readability-non-const-parameter,misc-unused-parameters)
