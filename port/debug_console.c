#include "port/debug_console.h"

#include <stdlib.h>

#include "engine/text/span.h"
#include "port/mode_levels.h"

static bool ask_game(struct app *app, const char *line, char *reply)
{
    const struct session *session = unit_session(app->unit);
    reply[0] = '\0';
    bool known = unit_status(app->unit).phase == UNIT_ALONE && session->rules->console &&
                 session->rules->console(session->game, 0, line, reply);
    reply[GAME_REPLY_SIZE - 1] = '\0';
    return known;
}

static void help(struct app *app, char *reply)
{
    char of_game[GAME_REPLY_SIZE];
    bool any = ask_game(app, "help", of_game);
    snprintf(reply, DEBUG_REPLY_SIZE, "%stimings: show or hide them%s%s",
             app_is_linked(app) ? "" : "map [NUMBER or NAME]: list or play\n", any ? "\n" : "",
             any ? of_game : "");
}

static void list_levels(const struct map_list *list, char *reply)
{
    size_t length =
        snprintf(reply, DEBUG_REPLY_SIZE, "%s", list->count ? "" : "This mode has no maps.");
    for (int i = 0; i < list->count && length < DEBUG_REPLY_SIZE; i++) {
        const char *name = list->entries[i].name;
        length += snprintf(reply + length, DEBUG_REPLY_SIZE - length, "%s%d: %.*s", i ? "\n" : "",
                           i + 1, map_title_length(name), name);
    }
}

// By its number, or else by any part of its name. Returns NULL if there is none.
static const char *find_level(const struct map_list *list, const char *wanted)
{
    char *end;
    long number = strtol(wanted, &end, 10);
    for (int i = 0; i < list->count; i++) {
        if (*end ? strcasestr(list->entries[i].name, wanted) != NULL : number == i + 1) {
            return list->entries[i].path;
        }
    }
    return NULL;
}

static void play_level(struct app *app, const char *wanted, char *reply)
{
    struct level_label label = *unit_label(app->unit);
    struct map_list list;
    mode_levels_list(&list, unit_session(app->unit)->mode);
    struct unit_choice choice = {label.game, label.mode, find_level(&list, wanted)};
    if (!wanted[0]) {
        list_levels(&list, reply);
    } else if (!choice.map) {
        snprintf(reply, DEBUG_REPLY_SIZE, "There is no such map. Type map for a list.");
    } else if (saves_begin(app, choice, false, reply) == STATUS_OK) {
        snprintf(reply, DEBUG_REPLY_SIZE, "Playing %s", unit_title(app->unit));
    }
    map_list_free(&list);
}

void debug_console_run(struct app *app, const char *line, char reply[DEBUG_REPLY_SIZE])
{
    char text[KEYBOARD_TEXT_MAX + 1];
    struct span trimmed = span_trim(span_of(line));
    snprintf(text, sizeof text, "%.*s", (int)span_size(trimmed), trimmed.at);
    struct span rest = span_of(text);
    struct span command = span_take_word(&rest);
    if (span_is(command, "help")) {
        help(app, reply);
    } else if (span_is(command, "timings")) {
        app->timings.shown = !app->timings.shown;
        snprintf(reply, DEBUG_REPLY_SIZE, "Timings are %s.",
                 app->timings.shown ? "shown in play" : "hidden");
    } else if (unit_status(app->unit).phase != UNIT_ALONE) {
        snprintf(reply, DEBUG_REPLY_SIZE, "The console cannot change a match.");
    } else if (span_is(command, "map")) {
        play_level(app, rest.at, reply);
    } else if (ask_game(app, text, reply)) {
        app->saves.altered = true;
    } else {
        snprintf(reply, DEBUG_REPLY_SIZE, "There is no such command. Type help for a list.");
    }
}
