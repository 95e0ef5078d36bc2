// For an owner whose hardware misbehaves: the doctor's report, a button test, and rebinding a pad.
#include <stdio.h>

#include "engine/ui/pad_picture.h"
#include "port/checkup.h"
#include "port/launcher.h"

static void examine(struct launcher *launcher)
{
    checkup_examine(&launcher->diagnosis, launcher->app);
}

static bool handle_doctor(struct launcher *launcher, const struct control_event *event)
{
    return is_press(event, BUTTON_A) && launcher_push(launcher, &BUTTON_TEST_PAGE, NULL);
}

static void draw_doctor(struct launcher *launcher, struct sheet *sheet)
{
    static const uint32_t colours[] = {[DIAGNOSIS_HEADING] = COLOUR_ACCENT,
                                       [DIAGNOSIS_FACT] = COLOUR_TEXT,
                                       [DIAGNOSIS_PROBLEM] = COLOUR_TROUBLE};
    const struct diagnosis *diagnosis = &launcher->diagnosis;
    struct passage passages[DIAGNOSIS_LINES_MAX];
    for (int i = 0; i < diagnosis->count; i++) {
        passages[i] = (struct passage){diagnosis->lines[i].text, colours[diagnosis->lines[i].kind]};
    }
    menu_draw_text(&launcher_top(launcher)->menu, sheet, passages, diagnosis->count);
}

const struct page DOCTOR_PAGE = {
    .name = "Doctor",
    .legends = (const struct legend[]){{"A", "Test buttons"}, {"B", "Back"}, {0}},
    .enter = examine,
    .handle = handle_doctor,
    .draw = draw_doctor};

// Every button is under test, so the way out is any one of them three times running. A direction
// does not count, since it repeats while held.
static bool handle_test(struct launcher *launcher, const struct control_event *event)
{
    if (event->kind == CONTROL_PRESS) {
        bool again = event->value == launcher->tested && !is_press(event, BUTTONS_DPAD);
        launcher->tested = event->value;
        launcher->times_tested = again ? launcher->times_tested + 1 : 1;
        if (launcher->times_tested == 3) {
            launcher_pop(launcher);
        }
    }
    return event->kind != CONTROL_ESCAPE;
}

static void enter_test(struct launcher *launcher)
{
    launcher->tested = 0;
}

static void draw_test(struct launcher *launcher, struct sheet *sheet)
{
    const struct controls *controls = launcher->app->controls;
    pad_picture_draw(sheet, controls_held(controls), 2);
    sheet_paragraph(sheet, controls_last_input(controls), COLOUR_TEXT);
}

const struct page BUTTON_TEST_PAGE = {.name = "Test buttons",
                                      .legends = (const struct legend[]){{"B B B", "Back"}, {0}},
                                      .enter = enter_test,
                                      .handle = handle_test,
                                      .draw = draw_test};

static bool handle_rebind(struct launcher *launcher, const struct control_event *event)
{
    struct app *app = launcher->app;
    if (event->kind == CONTROL_REBOUND) {
        if (event->value) {
            snprintf(app->preferences.bindings, sizeof app->preferences.bindings, "%s",
                     controls_bindings(app->controls));
            app_save_preferences(app);
        }
        launcher_pop(launcher);
    }
    return true;
}

static void draw_rebind(struct launcher *launcher, struct sheet *sheet)
{
    bool optional;
    enum button wanted = controls_rebind_wanted(launcher->app->controls, &optional);
    if (!wanted) {
        return;
    }
    char request[32];
    snprintf(request, sizeof request, "Press %s", pad_picture_name(wanted));
    pad_picture_draw(sheet, wanted, 2);
    sheet_paragraph(sheet, request, COLOUR_ACCENT);
    sheet_paragraph(sheet, optional ? "or A, if this pad has none" : "or wait, to change nothing",
                    COLOUR_QUIET);
}

const struct page REBIND_PAGE = {.name = "Rebind a pad",
                                 .legends = (const struct legend[]){{0}},
                                 .mode = CONTROLS_REBIND,
                                 .handle = handle_rebind,
                                 .draw = draw_rebind};
