#include "port/launcher.h"

#include <stdio.h>

#include "hal/clock.h"
#include "hal/power.h"

#define PAGE_POLL (INT64_C(250) * NS_PER_MS)
#define BATTERY_POLL (INT64_C(30) * NS_PER_SECOND)

enum { LEGENDS_MAX = 4, WAITING_DOTS = 4 };

const struct legend MENU_LEGENDS[] = {{"A", "Choose"}, {"B", "Back"}, {0}};
const struct legend TEXT_LEGENDS[] = {{"↑↓", "Scroll"}, {"B", "Back"}, {0}};
const struct legend TYPING_LEGENDS[] = {
    {"A", "Type"}, {"B", "Del"}, {"X", "Shift"}, {"Y", "Join"}, {0}};
const struct legend WAITING_LEGENDS[] = {{"B", "Give up"}, {0}};

static void enter_top(struct launcher *launcher)
{
    struct app *app = launcher->app;
    app->changed = true;
    app_fit_screen(app, launcher->depth > 0);
    if (launcher->depth == 0) {
        controls_set_mode(app->controls, CONTROLS_PLAY);
        return;
    }
    const struct page *page = launcher_top(launcher)->page;
    controls_set_mode(app->controls, page->mode == CONTROLS_PLAY ? CONTROLS_MENU : page->mode);
    if (page->enter) {
        page->enter(launcher);
    }
}

bool launcher_push(struct launcher *launcher, const struct page *page, const char *title)
{
    if (launcher->depth == LAUNCHER_DEPTH_MAX) {
        return false;
    }
    struct open_page *top = &launcher->stack[launcher->depth++];
    *top = (struct open_page){.page = page};
    snprintf(top->title, sizeof top->title, "%s", title ? title : page->name);
    enter_top(launcher);
    return true;
}

static void close_pages(struct launcher *launcher, int depth)
{
    for (; launcher->depth > depth; launcher->depth--) {
        if (launcher_top(launcher)->page->leave) {
            launcher_top(launcher)->page->leave(launcher);
        }
    }
}

static void close_down_to(struct launcher *launcher, int depth)
{
    close_pages(launcher, depth);
    enter_top(launcher);
}

void launcher_pop(struct launcher *launcher)
{
    close_down_to(launcher, launcher->depth - 1);
}

void launcher_close(struct launcher *launcher)
{
    close_down_to(launcher, 0);
}

void launcher_open(struct launcher *launcher, const struct page *page)
{
    close_pages(launcher, 0);
    launcher_push(launcher, page, NULL);
}

bool launcher_return_to(struct launcher *launcher, const struct page *page)
{
    for (int depth = launcher->depth; depth > 0; depth--) {
        if (launcher->stack[depth - 1].page == page) {
            close_down_to(launcher, depth);
            return true;
        }
    }
    return false;
}

void launcher_offer_rows(struct launcher *launcher, int count,
                         bool (*is_offered)(const struct launcher *launcher, int row))
{
    struct open_page *top = launcher_top(launcher);
    int chosen = top->rows[top->menu.cursor];
    top->menu.count = top->menu.cursor = 0;
    for (int row = 0; row < count; row++) {
        if (is_offered(launcher, row)) {
            top->menu.cursor = row == chosen ? top->menu.count : top->menu.cursor;
            top->rows[top->menu.count++] = (uint8_t)row;
        }
    }
}

int launcher_row(const struct launcher *launcher, int index)
{
    return launcher->stack[launcher->depth - 1].rows[index];
}

bool launcher_type(struct launcher *launcher, const struct control_event *event,
                   void (*submit)(struct launcher *launcher))
{
    struct keyboard *keyboard = &launcher->keyboard;
    enum keyboard_outcome outcome = KEYBOARD_TYPING;
    switch (event->kind) {
    case CONTROL_PRESS:
        outcome = keyboard_press(keyboard, event->value);
        break;
    case CONTROL_TEXT:
        keyboard_type(keyboard, (char)event->value);
        break;
    case CONTROL_ERASE:
        keyboard_erase(keyboard);
        break;
    case CONTROL_ENTER:
        outcome = KEYBOARD_DONE;
        break;
    default:
        return false;
    }
    if (outcome == KEYBOARD_DONE) {
        submit(launcher);
    } else if (outcome == KEYBOARD_CANCELLED) {
        launcher_pop(launcher);
    }
    return true;
}

static void sound_press(const struct launcher *launcher, const struct control_event *event)
{
    struct sound *sound = launcher->app->sound;
    if (event->kind == CONTROL_ESCAPE || is_press(event, BUTTON_B)) {
        sound_cue(sound, SOUND_MENU_BACK);
    } else if (is_press(event, BUTTON_A)) {
        sound_cue(sound, SOUND_MENU_CHOOSE);
    } else if (is_press(event, BUTTONS_DPAD)) {
        sound_cue(sound, SOUND_MENU_MOVE);
    }
}

static void obey(struct launcher *launcher, const struct control_event *event)
{
    struct open_page *top = launcher_top(launcher);
    const struct page *page = top->page;
    if (event->kind == CONTROL_PRESS) {
        app_dismiss_notice(launcher->app); // it may hide the row that the cursor is going to
    }
    if (page->handle && page->handle(launcher, event)) {
        launcher->app->changed = true;
        return;
    }
    if (event->kind == CONTROL_ESCAPE || is_press(event, BUTTON_B)) {
        launcher_pop(launcher);
    } else if (is_press(event, BUTTON_Y | BUTTON_START)) {
        launcher_close(launcher);
    } else if (is_press(event, BUTTON_A) && page->choose && top->menu.count > 0) {
        page->choose(launcher, top->menu.cursor);
    } else if (is_press(event, BUTTONS_DPAD)) {
        (page->choose ? menu_press : menu_scroll_text)(&top->menu, event->value);
    } else {
        return;
    }
    launcher->app->changed = true;
}

void launcher_handle(struct launcher *launcher, const struct control_event *event)
{
    obey(launcher, event);
    sound_press(launcher, event); // afterwards, so that it is at any new volume
}

static void read_battery(struct launcher *launcher, int64_t now)
{
    struct indicators *shown = &launcher->indicators;
    struct battery battery;
    if (power_battery(POWER_CLASSES, &battery) < 0) {
        battery = (struct battery){.percent = -1};
    }
    launcher->app->changed |=
        battery.percent != shown->battery || battery.charging != shown->charging;
    shown->battery = battery.percent;
    shown->charging = battery.charging;
    launcher->next_battery_reading = now + BATTERY_POLL;
}

int64_t launcher_poll(struct launcher *launcher, int64_t now)
{
    if (now >= launcher->next_battery_reading) {
        read_battery(launcher, now);
    }
    const struct page *page = launcher_top(launcher)->page;
    if (!page->poll) {
        return launcher->next_battery_reading;
    }
    page->poll(launcher);
    return now + PAGE_POLL;
}

void launcher_keep_beat(struct launcher *launcher)
{
    int beat = (int)(clock_now() / PAGE_POLL % WAITING_DOTS);
    launcher->app->changed |= beat != launcher->beat;
    launcher->beat = beat;
}

void launcher_draw_waiting(const struct launcher *launcher, struct sheet *sheet, const char *text)
{
    enum { PITCH = 6, SIZE = 3 };
    sheet_paragraph(sheet, text, COLOUR_QUIET);
    struct rect strip = sheet_take_top(sheet, SHEET_MARGIN);
    for (int i = 0; i < WAITING_DOTS; i++) {
        int x = strip.x + (strip.width + SIZE - WAITING_DOTS * PITCH) / 2 + i * PITCH;
        sheet_fill(sheet, (struct rect){x, strip.y + 1, SIZE, SIZE},
                   i == launcher->beat ? COLOUR_ACCENT : COLOUR_FAINT);
    }
}

static const char *key_for(const char *button)
{
    return button[0] == 'A' ? "Enter" : button[0] == 'B' ? "Esc" : button;
}

// Names keys in place of buttons, where there is no pad.
static void translate(const struct launcher *launcher, const struct legend *legends,
                      struct legend translated[LEGENDS_MAX + 1])
{
    int count = 0;
    for (; count < LEGENDS_MAX && legends[count].button; count++) {
        translated[count] = legends[count];
        if (controls_on_keyboard(launcher->app->controls)) {
            translated[count].button = key_for(legends[count].button);
        }
    }
    translated[count] = (struct legend){0};
}

void launcher_draw(struct launcher *launcher, struct sheet *sheet)
{
    const struct open_page *top = launcher_top(launcher);
    launcher->indicators.online = launcher->app->wifi_status.state == WIFI_JOINED;
    if (!top->page->unframed) {
        struct legend legends[LEGENDS_MAX + 1];
        translate(launcher, top->page->legends, legends);
        chrome_page(sheet, top->title, &launcher->indicators, legends);
    }
    top->page->draw(launcher, sheet);
}
