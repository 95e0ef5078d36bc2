// Serves signals, the display and the controls until there is something to do.
#include <stdio.h>

#include "hal/clock.h"
#include "hal/node_watch.h"
#include "hal/signals.h"
#include "port/controls_devices.h"
#include "port/screen_state.h"

static void set_away(struct screen *screen, bool away)
{
    screen->switched_away = away;
    screen_lose_picture(screen);
    if (screen->choice.display && screen->choice.interface->suspend) {
        screen->choice.interface->suspend(screen->choice.display, away);
    }
}

static void answer_signals(struct screen *screen)
{
    for (enum signal_news news; (news = signals_next()) != SIGNALS_NOTHING;) {
        if (news == SIGNALS_QUIT) {
            struct input_sink sink = controls_sink(screen->controls);
            input_send(&sink, INPUT_QUIT, INPUT_DEVICE_DISPLAY, 0, 0);
        } else if (news == SIGNALS_ACQUIRE) {
            console_confirm_return(&screen->console);
            set_away(screen, false);
        } else if (!screen->switched_away) {
            set_away(screen, true);
            if (!console_allow_switch(&screen->console)) {
                set_away(screen, false);
            }
        }
    }
}

static void search_for_display(struct screen *screen, bool nodes_changed, struct wakeup *wakeup)
{
    if (nodes_changed || clock_now() >= screen->search_at) {
        struct diagnosis reasons;
        screen_find_display(screen, true, &reasons);
    }
    wakeup_by(wakeup, screen->choice.display ? 0 : screen->search_at);
}

static void service_display(struct screen *screen, bool nodes_changed, struct wakeup *wakeup)
{
    struct screen_choice *choice = &screen->choice;
    screen->status = (struct display_status){0};
    if (screen->switched_away) {
        return;
    }
    if (!choice->display) {
        screen->status.busy = true;
        search_for_display(screen, nodes_changed, wakeup);
        return;
    }
    if (choice->interface->capture_mouse) {
        choice->interface->capture_mouse(choice->display, controls_want_mouse(screen->controls));
    }
    choice->interface->service(choice->display, &screen->status, wakeup);
    if (screen->status.stale) {
        screen_lose_picture(screen);
    }
    // A card that was unplugged tells nobody until it is given a frame.
    screen->needs_frame |= nodes_changed && choice->interface->covers_console;

    if (screen->status.lost) {
        fprintf(stderr, "warren: lost the display %s\n", choice->description);
    }
    if (screen->status.lost || screen->status.outranked ||
        (nodes_changed && screen_choice_is_outdated(choice, &screen->settings))) {
        screen_choice_close(choice);
        screen->search_at = 0;
        wakeup_by(wakeup, 0);
    }
}

static void service_controls(struct screen *screen, bool nodes_changed, struct wakeup *wakeup)
{
    controls_set_deaf(screen->controls, screen->switched_away || screen->status.unfocused);
    controls_service(screen->controls, nodes_changed, wakeup);

    // Muting a keyboard that cannot be read would leave no way out but the reset button.
    console_mute(&screen->console, !controls_lack_permission(screen->controls));
    int terminal = controls_take_console_switch(screen->controls);
    if (terminal) {
        console_switch(&screen->console, terminal);
    }
}

static bool is_frame_due(struct screen *screen, bool want_frame, struct wakeup *wakeup)
{
    if (screen_is_away(screen) || screen->status.busy || !(want_frame || screen->needs_frame)) {
        return false;
    }
    int64_t now = clock_now();
    int64_t slot = screen->frame_slot + screen->status.frame_ns;
    if (now < slot) {
        wakeup_by(wakeup, slot);
        return false;
    }
    // Waking a little late must not slow the rate, nor a long stall bring a burst.
    screen->frame_slot = now - slot < screen->status.frame_ns ? slot : now;
    return true;
}

bool screen_wait(struct screen *screen, int64_t deadline, bool want_frame)
{
    for (;;) {
        struct wakeup wakeup = {.deadline = deadline};
        bool nodes_changed = node_watch_changed(screen->node_watch);
        controls_advance(screen->controls, clock_now());
        answer_signals(screen);
        service_display(screen, nodes_changed, &wakeup);
        service_controls(screen, nodes_changed, &wakeup);
        if (is_frame_due(screen, want_frame, &wakeup)) {
            return true;
        }
        if (controls_have_events(screen->controls) || clock_now() >= deadline) {
            return false;
        }
        signals_watch(&wakeup);
        wakeup_on(&wakeup, screen->node_watch, POLLIN);
        wakeup_sleep(&wakeup);
    }
}
