// The match that the unit is in: what is played, how to get into it, and who has.
#include <stdio.h>

#include "engine/match/player_colour.h"
#include "engine/ui/arrow_code.h"
#include "port/launcher.h"

// The players come last, so that nobody's coming or going moves the other rows.
enum row { ROW_PLAY, ROW_LOCK, ROW_LEAVE, ROW_PLAYERS };

void launcher_describe_level(const struct launcher *launcher, const char *game, const char *mode,
                             const char *title, char line[UNIT_TEXT_SIZE])
{
    const struct unit *unit = launcher->app->unit;
    const struct game_interface *rules = unit_session(unit)->rules;
    if (rules && strcmp(game, unit_label(unit)->game) == 0) {
        game = rules->title;
        for (const struct game_mode *known = rules->modes; known->name; known++) {
            mode = strcmp(mode, known->name) == 0 ? known->title : mode;
        }
    }
    line[0] = '\0';
    if (game[0]) {
        bool has_title = strcasecmp(title, mode) != 0; // a mode with no levels gives its own
        snprintf(line, UNIT_TEXT_SIZE, "%s · %s%s%s", game, mode, has_title ? " · " : "",
                 has_title ? title : "");
    }
}

// PLAYERS_MAX past the last player.
static int slot_at(const struct roster *roster, int row)
{
    int slot = 0;
    while (slot < PLAYERS_MAX &&
           (roster->members[slot].state == MEMBER_NONE || row-- > ROW_PLAYERS)) {
        slot++;
    }
    return slot;
}

// By now the slot may be somebody else's.
static void remove_player(struct launcher *launcher)
{
    struct unit *unit = launcher->app->unit;
    const struct member *member = &unit_roster(unit)->members[launcher->removed_slot];
    if (strcmp(member->name, launcher->removed_name) == 0) {
        unit_kick(unit, launcher->removed_slot);
    }
}

static void poll(struct launcher *launcher)
{
    launcher_find_address(launcher);
    int count = ROW_PLAYERS;
    while (slot_at(unit_roster(launcher->app->unit), count) < PLAYERS_MAX) {
        count++;
    }
    menu_set_count(&launcher_top(launcher)->menu, count);
    if (!app_is_linked(launcher->app)) {
        launcher_pop(launcher);
    }
}

static void choose(struct launcher *launcher, int row)
{
    struct unit *unit = launcher->app->unit;
    const struct roster *roster = unit_roster(unit);
    struct unit_status status = unit_status(unit);
    int slot = slot_at(roster, row);
    if (row == ROW_PLAY) {
        launcher_close(launcher);
    } else if (row == ROW_LEAVE) {
        unit_leave(unit);
    } else if (!status.leading) {
        app_complain(launcher->app, "Only the host can lock the match or remove a player.");
    } else if (row == ROW_LOCK) {
        unit_lock(unit, !roster->terms.locked);
    } else if (slot < PLAYERS_MAX && slot != status.slot) {
        launcher->removed_slot = slot;
        memcpy(launcher->removed_name, roster->members[slot].name, ROSTER_NAME_SIZE);
        launcher_ask(launcher, launcher->removed_name,
                     "Lock the match to keep them from joining again.",
                     (struct question){"Remove from the match", "Keep", remove_player});
    }
}

static void describe_player(const struct unit *unit, int slot, struct menu_row *row)
{
    const struct roster *roster = unit_roster(unit);
    const char *you = slot == unit_status(unit).slot ? "You · " : "";
    row->label = roster->members[slot].name;
    row->swatch = 0xff000000 | player_colour(slot);
    if (roster->members[slot].state == MEMBER_AWAY) {
        snprintf(row->value, sizeof row->value, "%sAway", you);
    } else if (slot == roster->identity.host) {
        snprintf(row->value, sizeof row->value, "%sHost", you);
    } else {
        snprintf(row->value, sizeof row->value, "%s%d ms", you, roster->pings[slot]);
    }
}

static void describe(const void *context, int index, struct menu_row *row)
{
    static const char *const labels[ROW_PLAYERS] = {"Play", "New players", "Leave"};
    const struct unit *unit = context;
    const struct roster *roster = unit_roster(unit);
    int slot = slot_at(roster, index);
    row->label = index < ROW_PLAYERS ? labels[index] : "";
    if (index == ROW_LOCK) {
        snprintf(row->value, sizeof row->value, "%s", roster->terms.locked ? "Locked" : "Welcome");
    } else if (index >= ROW_PLAYERS && slot < PLAYERS_MAX) {
        describe_player(unit, slot, row);
    }
}

static void draw_heading(const struct launcher *launcher, struct sheet *sheet)
{
    const struct app *app = launcher->app;
    const struct hotspot *hotspot = &app->hotspot;
    const struct level_label *level = &unit_roster(app->unit)->terms.level;
    char line[UNIT_TEXT_SIZE];
    launcher_describe_level(launcher, level->game, level->mode,
                            level_label_equals(level, unit_label(app->unit)) ? unit_title(app->unit)
                                                                             : level->title,
                            line);
    sheet_text(sheet, sheet_take_top(sheet, SHEET_LINE), ALIGN_CENTRE, line, COLOUR_TEXT);
    if (hotspot->role != WIFI_STATION) {
        const char *state = launcher_has_joined(launcher, hotspot->network.name) ? "Code for"
                            : hotspot->role == WIFI_ACCESS_POINT                 ? "Making"
                                                                                 : "Looking for";
        snprintf(line, sizeof line, "%s %s", state, hotspot_owner(hotspot->network.name));
        sheet_text(sheet, sheet_take_top(sheet, SHEET_LINE), ALIGN_CENTRE, line, COLOUR_QUIET);
        arrow_code_draw(hotspot->network.password, sheet, sheet_take_top(sheet, ARROW_CODE_HEIGHT));
    } else if (launcher->address && unit_status(app->unit).hosting) {
        char address[ENDPOINT_TEXT_SIZE];
        snprintf(line, sizeof line, "Hosting at %s",
                 socket_describe((struct endpoint){launcher->address, 0}, address));
        sheet_text(sheet, sheet_take_top(sheet, SHEET_LINE), ALIGN_CENTRE, line, COLOUR_QUIET);
    }
    sheet_take_top(sheet, 3);
}

static void draw(struct launcher *launcher, struct sheet *sheet)
{
    if (!sheet_is_cramped(sheet)) {
        draw_heading(launcher, sheet);
    }
    menu_draw(&launcher_top(launcher)->menu, sheet, describe, launcher->app->unit);
}

const struct page LOBBY_PAGE = {
    .name = "Match", .legends = MENU_LEGENDS, .choose = choose, .poll = poll, .draw = draw};
