// Usage: virtual_pad FIFO NAME CODE...
//
// Makes a uinput device with those keys and axes (0 to 255; hats -1 to 1), and prints its node.
// Each line written to the FIFO is then `CODE VALUE`, and is echoed once it has been sent.
#include <libevdev/libevdev-uinput.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int type_of(const char *code_name)
{
    return strncmp(code_name, "ABS_", 4) == 0 ? EV_ABS : EV_KEY;
}

static struct libevdev_uinput *create(const char *name, char **code_names)
{
    struct libevdev *device = libevdev_new();
    libevdev_set_name(device, name);
    libevdev_set_id_bustype(device, BUS_USB);
    libevdev_set_id_vendor(device, 0x1209);
    libevdev_set_id_product(device, 0x0001);
    for (; *code_names; code_names++) {
        int type = type_of(*code_names);
        struct input_absinfo stick = {.value = 128, .maximum = 255};
        struct input_absinfo hat = {.minimum = -1, .maximum = 1};
        const struct input_absinfo *range = strstr(*code_names, "HAT") ? &hat : &stick;
        if (libevdev_enable_event_code(device, type,
                                       libevdev_event_code_from_name(type, *code_names),
                                       type == EV_ABS ? range : NULL)) {
            return NULL;
        }
    }
    struct libevdev_uinput *pad = NULL;
    libevdev_uinput_create_from_device(device, LIBEVDEV_UINPUT_OPEN_MANAGED, &pad);
    libevdev_free(device);
    return pad;
}

int main(int argc, char **argv)
{
    struct libevdev_uinput *pad = argc > 3 ? create(argv[2], argv + 3) : NULL;
    // Open for writing too, so that it does not end with each writer.
    FILE *orders = pad ? fopen(argv[1], "r+") : NULL;
    if (!orders) {
        fputs("virtual_pad: cannot make the device\n", stderr);
        return 1;
    }
    setlinebuf(stdout);
    puts(libevdev_uinput_get_devnode(pad));

    char name[64];
    char value[16];
    while (fscanf(orders, "%63s %15s", name, value) == 2) {
        int type = type_of(name);
        libevdev_uinput_write_event(pad, type, libevdev_event_code_from_name(type, name),
                                    (int)strtol(value, NULL, 10));
        libevdev_uinput_write_event(pad, EV_SYN, SYN_REPORT, 0);
        printf("%s %s\n", name, value);
    }
    fclose(orders);
    return 0;
}
