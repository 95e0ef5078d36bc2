#include "port/doctor.h"

#include "hal/gpio.h"
#include "hal/power.h"
#include "port/controls_devices.h"
#include "port/screen_choice.h"

static void examine_controls(struct diagnosis *diagnosis, struct controls *controls,
                             bool is_attached)
{
    diagnosis_add(diagnosis, DIAGNOSIS_HEADING, "Controls");
    if (!is_attached && controls_attach(controls, EVDEV_ALL)) {
        diagnosis_add(diagnosis, DIAGNOSIS_PROBLEM, "Out of memory");
    } else {
        controls_describe_devices(controls, diagnosis);
        controls_describe_faults(controls, diagnosis);
    }
    if (!is_attached) {
        controls_detach(controls);
    }
    diagnosis_add(diagnosis, DIAGNOSIS_HEADING, "GPIO");
    gpio_survey(diagnosis);
}

static void examine_power(struct diagnosis *diagnosis)
{
    diagnosis_add(diagnosis, DIAGNOSIS_HEADING, "Power");
    struct battery battery;
    if (power_battery(POWER_CLASSES, &battery)) {
        diagnosis_add(diagnosis, DIAGNOSIS_FACT, "No battery gauge");
    } else {
        diagnosis_add(diagnosis, DIAGNOSIS_FACT, "Battery at %d%%%s", battery.percent,
                      battery.charging ? ", charging" : "");
    }
    int brightness = power_backlight(POWER_CLASSES);
    if (brightness < 0) {
        diagnosis_add(diagnosis, DIAGNOSIS_FACT, "No backlight that can be dimmed");
    } else {
        diagnosis_add(diagnosis, DIAGNOSIS_FACT, "Backlight at %d%%", brightness);
    }
}

void doctor_examine(struct diagnosis *diagnosis, const struct screen *screen,
                    struct controls *controls)
{
    diagnosis_add(diagnosis, DIAGNOSIS_HEADING, "Displays");
    if (screen) {
        screen_describe(screen, diagnosis);
    }
    screen_survey(diagnosis);
    examine_controls(diagnosis, controls, screen);
    examine_power(diagnosis);
}

void doctor_print(const struct diagnosis *diagnosis, FILE *stream)
{
    static const char *const MARGINS[] = {
        [DIAGNOSIS_HEADING] = "", [DIAGNOSIS_FACT] = "    ", [DIAGNOSIS_PROBLEM] = "  ! "};
    for (int i = 0; i < diagnosis->count; i++) {
        fprintf(stream, "%s%s\n", MARGINS[diagnosis->lines[i].kind], diagnosis->lines[i].text);
    }
}
