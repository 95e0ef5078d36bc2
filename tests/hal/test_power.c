// Against a copy of sysfs: no kernel driver offers a battery or a backlight in QEMU.
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "hal/power.h"
#include "tests/support/scratch.h"
#include "tests/support/unit.h"

static void set(const char *class, const char *device, const char *attribute, const char *value)
{
    char path[256];
    mkdir(class, 0700);
    snprintf(path, sizeof path, "%s/%s", class, device);
    mkdir(path, 0700);
    snprintf(path, sizeof path, "%s/%s/%s", class, device, attribute);
    scratch_write(path, value, strlen(value));
}

static void the_battery_is_the_machines_own(void **state)
{
    (void)state;
    struct battery battery;
    set("power_supply", "a-charger", "type", "Mains\n");
    set("power_supply", "a-pad", "type", "Battery\n");
    set("power_supply", "a-pad", "scope", "Device\n");
    set("power_supply", "a-pad", "capacity", "5\n");
    set("power_supply", "rk817", "type", "Battery\n");
    assert_int_equal(power_battery(".", &battery), -ENODEV);

    set("power_supply", "rk817", "capacity", "73\n");
    set("power_supply", "rk817", "status", "Discharging\n");
    assert_int_equal(power_battery(".", &battery), 0);
    assert_int_equal(battery.percent, 73);
    assert_false(battery.charging);

    set("power_supply", "rk817", "capacity", "104\n");
    set("power_supply", "rk817", "status", "Charging\n");
    assert_int_equal(power_battery(".", &battery), 0);
    assert_int_equal(battery.percent, 100);
    assert_true(battery.charging);
}

static void the_backlight_dims_but_never_goes_out(void **state)
{
    (void)state;
    set("backlight", "gpio", "max_brightness", "1\n");
    set("backlight", "gpio", "brightness", "1\n");
    assert_int_equal(power_backlight("."), -ENODEV);
    assert_int_equal(power_set_backlight(".", 50), -ENODEV);

    set("backlight", "pwm", "max_brightness", "255\n");
    set("backlight", "pwm", "brightness", "255\n");
    for (int percent = 100; percent > 0; percent--) {
        assert_int_equal(power_set_backlight(".", percent), 0);
        assert_int_equal(power_backlight("."), percent);
    }
    assert_int_equal(power_set_backlight(".", 0), 0);
    char level[8] = {0};
    scratch_read("backlight/pwm/brightness", level, sizeof level - 1);
    assert_string_equal(level, "1\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_battery_is_the_machines_own),
        scratch_test(the_backlight_dims_but_never_goes_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
