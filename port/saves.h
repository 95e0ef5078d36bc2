// Which game is played alone, and when it is saved. docs/saves.md gives the rules.
//
// Each mode of each game has two saves: one of its own levels from the first on, and one of a map
// that the player picked. So trying a map never touches the campaign.
#pragma once

#include "port/save_store.h"
#include "port/unit.h"

struct app;

enum saving { SAVING_NOT_YET, SAVING_UNDER_WAY, SAVING_DONE, SAVING_FAILED };

struct saves {
    struct save_store store;
    // These are of the game in view, while it is played alone.
    char name[SAVE_NAME_SIZE];
    bool automatic; // otherwise nothing is written before saves_save()
    bool resumed;
    bool altered;                           // by the console, with no tick played
    uint32_t tick, autosaves, ticks_played; // the unit's, at the last write
    uint32_t first_level;                   // the unit's `levels` when it was taken on
    bool reminded;                          // that it is not automatic
    enum saving saving;
    uint64_t stamp; // of its files, when it was taken on or last written
};

// What the menus show of a save.
struct save_entry {
    char name[SAVE_NAME_SIZE];
    char mode[ROSTER_TITLE_SIZE];
    char level[ROSTER_TITLE_SIZE]; // "" if it cannot be read
    bool earned; // the player has chosen Save, or finished a level, since it began
};

// These save the game in view and replace it, unless they fail. `why` then says what was wrong.

// A new game. If it is `automatic` it will replace the save of its name: ask first.
enum exit_status saves_begin(struct app *app, struct unit_choice choice, bool automatic,
                             char why[SESSION_WHY_SIZE]);
enum exit_status saves_resume(struct app *app, const char *name, char why[SESSION_WHY_SIZE]);
// The save of that game that was last played, or else a new game that replaces none. NULL is the
// command line's game, or else the last one played.
enum exit_status saves_open_game(struct app *app, const char *game, char why[SESSION_WHY_SIZE]);

// Saves the game in view, if it is automatic and has moved on. Call it before a match or the end.
void saves_keep(struct app *app);
// The player's own save, from which on the game is automatic. Unless it was, ask first.
void saves_save(struct app *app);
void saves_go_back(struct app *app, enum bookmark_kind kind);
// Of a game that is over.
void saves_forget(struct app *app);

// After each advance: writes the unit's autosaves, and tells of writes that have failed.
void saves_poll(struct app *app);
// Waits until all is on the medium.
void saves_flush(struct app *app);

// Returns false if that mode of the game in view has no such save.
bool saves_look_up(const struct app *app, const struct game_mode *mode, bool of_map,
                   struct save_entry *entry);
// Whether the game in view would replace a save that is not its own.
bool saves_would_replace(struct app *app, struct save_entry *entry);
