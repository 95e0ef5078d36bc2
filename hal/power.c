#include "hal/power.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <spawn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { VALUE_SIZE = 32 };

static int open_attribute(const char *device, const char *name, int flags)
{
    char path[PATH_MAX];
    if (snprintf(path, sizeof path, "%s/%s", device, name) >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return -1;
    }
    return open(path, flags | O_CLOEXEC);
}

// Gives "" for an attribute that is missing or cannot be read.
static void read_attribute(const char *device, const char *name, char value[VALUE_SIZE])
{
    memset(value, 0, VALUE_SIZE);
    int fd = open_attribute(device, name, O_RDONLY);
    if (fd >= 0) {
        if (read(fd, value, VALUE_SIZE - 1) > 0) {
            value[strcspn(value, "\n")] = '\0';
        }
        close(fd);
    }
}

static bool attribute_is(const char *device, const char *name, const char *expected)
{
    char value[VALUE_SIZE];
    read_attribute(device, name, value);
    return strcmp(value, expected) == 0;
}

// Gives -1 for anything but a number.
static int64_t read_number(const char *device, const char *name)
{
    char value[VALUE_SIZE];
    read_attribute(device, name, value);
    char *end;
    int64_t number = strtoll(value, &end, 10);
    return end == value || number > INT_MAX ? -1 : number;
}

static bool find_device(char device[PATH_MAX], const char *classes, const char *class,
                        bool (*is_wanted)(const char *device))
{
    snprintf(device, PATH_MAX, "%s/%s/*", classes, class);
    glob_t found = {0};
    glob(device, 0, NULL, &found);
    bool matched = false;
    for (size_t i = 0; i < found.gl_pathc && !matched; i++) {
        snprintf(device, PATH_MAX, "%s", found.gl_pathv[i]);
        matched = is_wanted(device);
    }
    globfree(&found);
    return matched;
}

static bool is_own_battery(const char *device)
{
    return attribute_is(device, "type", "Battery") && !attribute_is(device, "scope", "Device") &&
           read_number(device, "capacity") >= 0;
}

// The backlight of most SPI panels is a GPIO pin, which is only on or off.
static bool is_dimmable(const char *device)
{
    return read_number(device, "max_brightness") > 1;
}

int power_battery(const char *classes, struct battery *battery)
{
    char device[PATH_MAX];
    if (!find_device(device, classes, "power_supply", is_own_battery)) {
        return -ENODEV;
    }
    int64_t capacity = read_number(device, "capacity");
    battery->percent = capacity > 100 ? 100 : (int)capacity;
    battery->charging = attribute_is(device, "status", "Charging");
    return 0;
}

int power_backlight(const char *classes)
{
    char device[PATH_MAX];
    if (!find_device(device, classes, "backlight", is_dimmable)) {
        return -ENODEV;
    }
    int64_t level = read_number(device, "brightness");
    int64_t most = read_number(device, "max_brightness");
    return level < 0 ? -ENODEV : (int)((level * 100 + most / 2) / most);
}

int power_set_backlight(const char *classes, int percent)
{
    char device[PATH_MAX];
    if (!find_device(device, classes, "backlight", is_dimmable)) {
        return -ENODEV;
    }
    int64_t most = read_number(device, "max_brightness");
    int64_t level = percent >= 100 ? most : (most * percent + 50) / 100;
    int fd = open_attribute(device, "brightness", O_WRONLY | O_TRUNC);
    if (fd < 0) {
        return -errno;
    }
    int result = dprintf(fd, "%d\n", level < 1 ? 1 : (int)level) < 0 ? -errno : 0;
    close(fd);
    return result;
}

int power_off(void)
{
    char *const arguments[] = {"poweroff", NULL};
    pid_t child;
    int error = posix_spawnp(&child, arguments[0], NULL, NULL, arguments, environ);
    if (error) {
        return -error;
    }
    int status;
    if (waitpid(child, &status, 0) < 0) {
        return -errno;
    }
    // A shutdown that has begun may kill the very program that asked for it.
    return WIFEXITED(status) && WEXITSTATUS(status) != 0 ? -EPERM : 0;
}
