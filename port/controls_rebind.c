// Asks for each button in turn, and binds whatever is pressed. It relies on no button being right
// already, so a pad whose codes are scrambled can mend itself.
#include <string.h>

#include "hal/clock.h"
#include "port/controls_mapping.h"
#include "port/controls_state.h"

#define PATIENCE_NS (INT64_C(10) * NS_PER_SECOND)

// A D-pad and four buttons reach everything.
static bool is_optional(int step)
{
    return step > ROLE_Y;
}

static void end(struct controls *controls, bool changed)
{
    controls_set_mode(controls, CONTROLS_MENU);
    controls_lay_out_all(controls);
    controls_emit(controls, CONTROL_REBOUND, changed);
}

// The answers may come from several devices: some handhelds have their D-pad apart.
static void store_answers(struct controls *controls)
{
    for (int number = 0; number < INPUT_DEVICES_MAX; number++) {
        int sources[CONTROLS_BUTTONS];
        bool any = false;
        for (int role = 0; role < CONTROLS_BUTTONS; role++) {
            bool is_own = controls->rebinding.answers[role].device == number;
            sources[role] = is_own ? controls->rebinding.answers[role].source : -1;
            any |= is_own;
        }
        if (any) {
            mapping_store(controls->settings.bindings, &controls->devices[number]->identity,
                          sources);
        }
    }
}

void controls_rebind_begin(struct controls *controls)
{
    controls->rebinding = (struct rebinding){.gives_up_at = controls->now + PATIENCE_NS};
}

void controls_rebind_answer(struct controls *controls, int device, int source)
{
    struct rebinding *rebinding = &controls->rebinding;
    rebinding->gives_up_at = controls->now + PATIENCE_NS;
    bool is_given = false;
    for (int step = 0; step < rebinding->step; step++) {
        is_given |=
            rebinding->answers[step].device == device && rebinding->answers[step].source == source;
    }
    if (is_given && !is_optional(rebinding->step)) {
        return;
    }
    rebinding->answers[rebinding->step].device = is_given ? -1 : device;
    rebinding->answers[rebinding->step].source = source;
    if (++rebinding->step == CONTROLS_BUTTONS) {
        store_answers(controls);
        end(controls, true);
    }
}

void controls_rebind_give_up(struct controls *controls)
{
    end(controls, false);
}

enum button controls_rebind_wanted(const struct controls *controls, bool *optional)
{
    int step = controls->rebinding.step % CONTROLS_BUTTONS;
    *optional = is_optional(step);
    return 1 << step;
}

const char *controls_bindings(const struct controls *controls)
{
    return controls->settings.bindings;
}

void controls_forget_bindings(struct controls *controls)
{
    memset(controls->settings.bindings, 0, sizeof controls->settings.bindings);
    controls_lay_out_all(controls);
}
