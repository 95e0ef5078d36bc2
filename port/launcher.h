// The menus: a stack of pages over the game, which waits unless it is a match. Each page is in a
// port/launcher_*.c, and is built from the pure parts in engine/ui.
#pragma once

#include "engine/ui/keyboard.h"
#include "engine/ui/menu.h"
#include "port/app.h"
#include "port/discovery.h"
#include "port/map_list.h"
#include "port/modules.h"

enum { LAUNCHER_DEPTH_MAX = 32, LAUNCHER_TEXT_SIZE = 2 * SESSION_WHY_SIZE, PAGE_ROWS_MAX = 16 };

struct launcher;

// All but `name`, `draw` and a framed page's `legends` may be left out.
struct page {
    const char *name;
    const struct legend *legends;
    enum controls_mode mode; // CONTROLS_MENU if left out
    bool unframed;           // it draws its own heading and legends

    void (*enter)(struct launcher *launcher); // each time that it comes to the top
    void (*leave)(struct launcher *launcher); // when it is closed
    // Returns false to leave the event to the launcher: B and Esc go back, Y and Start return to
    // the game, the D-pad moves the cursor and A calls `choose`.
    bool (*handle)(struct launcher *launcher, const struct control_event *event);
    void (*choose)(struct launcher *launcher, int row);
    void (*poll)(struct launcher *launcher); // a few times a second
    void (*draw)(struct launcher *launcher, struct sheet *sheet);
};

struct open_page {
    const struct page *page;
    struct menu menu;
    char title[NAME_MAX + 1];
    struct map_list maps;        // on a page of maps
    uint8_t rows[PAGE_ROWS_MAX]; // on one that offers only some of its rows: which
};

// What the Host page will start.
struct host_plan {
    struct module_list games;
    int game;
    struct session chosen; // that game and its mode, not started
    char map[PATH_MAX];    // "" for the mode's first
    enum host_network { HOST_ON_ANY, HOST_ON_PRESENT, HOST_ON_OWN } network;
};

// What the Games page shows of the game at its cursor.
struct showcase {
    struct image picture;
    const struct high_score_table *table; // NULL if it has none
    int table_index;
    char mode[ROSTER_TITLE_SIZE];
};

// What is asked before something is lost.
struct question {
    const char *yes, *no;
    void (*act)(struct launcher *launcher);
};

// Set `app` and zero the rest.
struct launcher {
    struct app *app;
    int depth; // 0 while the game is played
    struct open_page stack[LAUNCHER_DEPTH_MAX];
    struct indicators indicators;
    int64_t next_battery_reading;
    int screen_width, screen_height; // upright and unscaled, when last drawn

    // Each of these belongs to one page or a few.
    char message[LAUNCHER_TEXT_SIZE];
    struct question question;
    struct image logo;
    struct module_list modules;
    struct showcase showcase;
    int64_t splash_end; // until then the title is still rising
    struct save_entry saves[PAGE_ROWS_MAX];
    struct unit_choice choice; // what is begun, if the answer is yes
    char last_command[KEYBOARD_TEXT_MAX + 1];
    char answer[LAUNCHER_TEXT_SIZE]; // the console's
    int backlight;
    struct diagnosis diagnosis;
    int tested, times_tested;
    struct keyboard keyboard;
    struct wifi_network network; // the one being joined
    struct wifi_sighting listed[WIFI_SEEN_MAX];
    int listed_count;
    struct host_plan plan;
    struct finder finder;
    int removed_slot;
    char removed_name[ROSTER_NAME_SIZE];
    uint32_t address; // this machine's, on a network that others may be on, or 0
    int beat;         // of the dots that show a wait
};

extern const struct page TITLE_PAGE, PAUSE_PAGE, NEW_GAME_PAGE, SAVES_PAGE, CONSOLE_PAGE;
extern const struct page GAMES_PAGE, MAPS_PAGE, SETTINGS_PAGE, DISPLAY_PAGE, WIFI_PAGE;
extern const struct page HOST_PAGE, JOIN_PAGE, LOBBY_PAGE;
extern const struct page DOCTOR_PAGE, BUTTON_TEST_PAGE, REBIND_PAGE;
extern const struct legend MENU_LEGENDS[], TEXT_LEGENDS[], TYPING_LEGENDS[], WAITING_LEGENDS[];

// `title` may be NULL for the page's name. Returns false if the stack is full.
bool launcher_push(struct launcher *launcher, const struct page *page, const char *title);
void launcher_show_message(struct launcher *launcher, const char *title, const char *text);
void launcher_show_refusal(struct launcher *launcher, const char *why);
// Closes every page, and opens this one.
void launcher_open(struct launcher *launcher, const struct page *page);
// The safe answer comes first.
void launcher_ask(struct launcher *launcher, const char *title, const char *text,
                  struct question question);
void launcher_pop(struct launcher *launcher);
// Closes every page, and so frees all that the launcher holds.
void launcher_close(struct launcher *launcher);

// Fills `modules`, and complains of any file that is skipped.
void launcher_list_modules(struct launcher *launcher, enum module_kind kind);
// Leaves `image` zeroed if `name` is NULL or, with a complaint, if the file is bad or too large.
void launcher_load_image(struct image *image, const char *name, int width_max, int height_max);

// Saves the game in view, and shows the title of that one, resumed if it has a save.
void launcher_switch_game(struct launcher *launcher, const char *name);
// Begins a new game and closes the launcher, but asks first if a save would be lost. `map` may be
// NULL, and must otherwise last for as long as the top page.
void launcher_begin_game(struct launcher *launcher, const struct game_mode *mode, const char *map);
void launcher_ask_to_replace(struct launcher *launcher, const struct save_entry *entry,
                             void (*act)(struct launcher *launcher));
// Lists in `saves` those of the game in view, but for the one being played. Returns how many.
int launcher_list_saves(struct launcher *launcher);
// Powers a handheld off, and quits anywhere else.
void launcher_leave(struct launcher *launcher);
const char *launcher_leaving_label(const struct launcher *launcher);

// Sets the top page's `rows` to those below `count` that are offered. The cursor stays on its row.
void launcher_offer_rows(struct launcher *launcher, int count,
                         bool (*is_offered)(const struct launcher *launcher, int row));
// Which of them is at a place in the menu.
int launcher_row(const struct launcher *launcher, int index);

// Gives an event to `keyboard`, and calls `submit` when the text is done. It suits a page's
// `handle`.
bool launcher_type(struct launcher *launcher, const struct control_event *event,
                   void (*submit)(struct launcher *launcher));
// Closes the pages above this one. Returns false, having closed none, if it is not open.
bool launcher_return_to(struct launcher *launcher, const struct page *page);

// A line at the top of the free area, with dots that move while a page's `poll` keeps the beat.
void launcher_draw_waiting(const struct launcher *launcher, struct sheet *sheet, const char *text);
void launcher_keep_beat(struct launcher *launcher);

// For the pages about playing together.
void launcher_find_address(struct launcher *launcher);
void launcher_visit_hotspot(struct launcher *launcher, const char *name);
void launcher_join(struct launcher *launcher, struct endpoint endpoint);
// "Mode on map", by the mode's title if the game is the one in view.
void launcher_describe_level(const struct launcher *launcher, const char *game, const char *mode,
                             const char *title, char line[UNIT_TEXT_SIZE]);
int launcher_signal_bars(const struct wifi_sighting *sighting);
bool launcher_has_joined(const struct launcher *launcher, const char *name);
void launcher_set_scanning(struct launcher *launcher, enum wifi_scanning scanning);

static inline struct open_page *launcher_top(struct launcher *launcher)
{
    return &launcher->stack[launcher->depth - 1];
}

// The rest need an open page.
void launcher_handle(struct launcher *launcher, const struct control_event *event);
// Returns when to call again.
int64_t launcher_poll(struct launcher *launcher, int64_t now);
void launcher_draw(struct launcher *launcher, struct sheet *sheet);

static inline bool is_press(const struct control_event *event, unsigned buttons)
{
    return event->kind == CONTROL_PRESS && (event->value & buttons);
}
