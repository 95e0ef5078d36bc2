// Picks a theme, has a level drafted, and writes it out.
#include "engine/games/raycaster/campaign/generator/generator.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "engine/games/raycaster/campaign/generator/draft.h"
#include "engine/maths/scramble.h"

enum { LINE_SIZE = 128, PAR_PER_ROOM = 25, LIGHT_STEP = 25, FADE = 6 };

// clang-format off
static const struct theme THEMES[] = {
    {"Outworks", "descent", "concrete", "concrete-fan", "shutter", "slabs", "asphalt", NULL,
     "concrete-roof", "concrete-lamp", "dusk", "bollard", 175, false},
    {"Offices", "machinery", "office", "office-board", "shelves", "lino", "carpet", NULL,
     "office-roof", "office-lamp", NULL, "pot-plant", 175, false},
    {"Freezers", "depths", "freezer", "freezer-fan", "ice", "grating", "frost", "coolant",
     "freezer-roof", "freezer-lamp", NULL, "canisters", 175, false},
    {"Caves", "depths", "rock", "rock-lamp", "rock-ore", "duckboards", "dirt", NULL,
     "rock-roof", "timber-lamp", "cavern", "crystals", 165, true},
    {"Gardens", "descent", "tiles", "algae-tank", "grow-rack", "wet-tiles", "moss", "sludge",
     "trellis", "grow-lamp", NULL, "planter", 180, false},
    {"Furnaces", "machinery", "firebrick", "furnace", "iron-plate", "tread", "cinders", "melt",
     "girders", "girder-lamp", "inferno", "crucible", 180, false},
    {"Archives", "depths", "panel", "screens", "servers", "deck", "deck", NULL,
     "cable-tray", "panel-lamp", NULL, "terminal", 185, false},
    {"Bastions", "machinery", "bastion", "watcher", "conduit", "hex", "hex", "live-grid",
     "ribs", "ribs-lamp", "inferno", "obelisk", 185, false}};

// Each begins with its mark. The theme gives the others their meaning.
static const char *const LEGEND[] = {
    "X exit", "o barrel", "R red-door", "U blue-door", "Y yellow-door", "G gate tag=T",
    "h patch", "H medkit", "a plating", "A vest", "i repair-kit", "j pulse", "v overdrive",
    "w scatter-gun", "e shells", "z arc-gun", "c cells", "x lobber-gun", "g charges", "$ data-core",
    "d drone", "f drone from=normal", "k skitter", "K skitter from=normal",
    "s sentry", "Z sentry from=normal", "p sapper", "P sapper from=normal",
    "b bulwark", "B bulwark from=normal"};
// clang-format on

// Counts all that is written, and keeps what fits.
struct page {
    char *text;
    size_t capacity, size;
};

__attribute__((format(printf, 2, 3))) static void print(struct page *page, const char *format, ...)
{
    char line[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    size_t size = strlen(line);
    if (page->size + size <= page->capacity) {
        memcpy(page->text + page->size, line, size);
    }
    page->size += size;
}

static bool uses(const struct draft *draft, char mark)
{
    return memchr(draft->cells, mark, sizeof draft->cells) != NULL;
}

static void print_rooms(struct page *page, const struct draft *draft)
{
    const struct theme *theme = draft->theme;
    print(page, "\nROOM   wall=%s floor=%s ceiling=%s light=%d\n", theme->wall, theme->floor,
          theme->ceiling, theme->light - LIGHT_STEP);
    if (uses(draft, LOOK_MARKS[LOOK_BRIGHT])) {
        print(page, "ROOM %c light=%d\n", LOOK_MARKS[LOOK_BRIGHT], theme->light + LIGHT_STEP);
    }
    if (uses(draft, LOOK_MARKS[LOOK_DIM])) {
        print(page, "ROOM %c floor=%s light=%d\n", LOOK_MARKS[LOOK_DIM], theme->other_floor,
              theme->light);
    }
    if (uses(draft, LOOK_MARKS[LOOK_OPEN])) {
        print(page, "ROOM %c floor=%s ceiling=sky light=%d\n", LOOK_MARKS[LOOK_OPEN],
              theme->other_floor, theme->light + 2 * LIGHT_STEP);
    }
}

// Each prize's mark is also the name of its tag, which it has only if something waits for it.
static void print_prizes(struct page *page, const struct draft *draft)
{
    static const char *const names[PRIZE_KINDS] = {"red-key", "blue-key", "yellow-key", "switch"};
    for (int i = 0; i < PRIZE_KINDS; i++) {
        char mark = PRIZE_MARKS[i];
        bool shortcut = uses(draft, SHORTCUT_MARKS[i]), closet = uses(draft, CLOSET_MARKS[i]);
        if (uses(draft, mark)) {
            bool opens = shortcut || closet || i == PRIZE_SWITCH;
            print(page, "CELL %c %s", mark, names[i]);
            print(page, opens ? " opens=%c\n" : "\n", mark);
        }
        if (shortcut) {
            print(page, "CELL %c gate tag=%c\n", SHORTCUT_MARKS[i], mark);
        }
        if (closet) {
            print(page, "CELL %c tag=%c\n", CLOSET_MARKS[i], mark);
        }
    }
}

static void print_legend(struct page *page, const struct draft *draft)
{
    const struct theme *theme = draft->theme;
    const struct {
        char mark;
        const char *before, *name, *after;
    } themed[] = {{MARK_ACCENT, "", theme->accent, ""},
                  {MARK_BLOCK, "", theme->block, ""},
                  {MARK_SECRET, "", theme->wall, "-secret secret"},
                  {MARK_LAMP, "ceiling=", theme->lamp, ""},
                  {MARK_POOL, "floor=", theme->pool, ""},
                  {MARK_PROP, "", theme->prop, ""}};
    print(page, "\n");
    for (int i = 0; i < COUNT_OF(themed); i++) {
        if (uses(draft, themed[i].mark)) {
            print(page, "CELL %c %s%s%s\n", themed[i].mark, themed[i].before, themed[i].name,
                  themed[i].after);
        }
    }
    for (int i = 0; i < COUNT_OF(LEGEND); i++) {
        if (uses(draft, LEGEND[i][0])) {
            print(page, "CELL %s\n", LEGEND[i]);
        }
    }
}

// Rock beside anything is a wall, and the rest is no part of the map.
static char shown(const struct draft *draft, struct place place)
{
    for (int i = 0; i < 9 && draft_at(draft, place) == MARK_ROCK; i++) {
        char near = draft_at(draft, (struct place){place.x + i % 3 - 1, place.y + i / 3 - 1});
        if (near != MARK_ROCK && !strchr("2XT", near)) {
            return MARK_WALL;
        }
    }
    return (char)(draft_at(draft, place) == MARK_ROCK ? ' ' : draft_at(draft, place));
}

static void print_map(struct page *page, const struct draft *draft)
{
    int left = 0;
    while (draft_is_all(draft, (struct rect){left + 1, 0, 1, DRAFT_SIDE}, MARK_ROCK)) {
        left++;
    }
    print(page, "\nMAP\n");
    for (int y = 0; y < DRAFT_SIDE; y++) {
        char row[DRAFT_SIDE];
        int length = 0;
        for (int x = left; x < DRAFT_SIDE; x++) {
            row[x - left] = shown(draft, (struct place){x, y});
            length = row[x - left] == ' ' ? length : x - left + 1;
        }
        if (length > 0) {
            print(page, "%.*s\n", length, row);
        }
    }
}

size_t generator_write(uint64_t seed, int depth, char *text, size_t capacity)
{
    // A run's seeds count up, so it goes through every theme before it has one again.
    struct draft draft = {.chance = scramble((uint32_t)seed ^ scramble((uint32_t)(seed >> 32))),
                          .depth = int_clamp(depth, 0, DEPTH_HARDEST),
                          .theme = &THEMES[seed * 3 % COUNT_OF(THEMES)]};
    draft_plan(&draft);
    draft_dig(&draft);
    draft_furnish(&draft);
    draft_stock(&draft);

    struct page page = {.capacity = capacity};
    page.text = text;
    print(&page, "WARREN 1\nTITLE %s, depth %u\nMUSIC %s\nFADE %d\nPAR %d\n", draft.theme->title,
          (unsigned)depth + 1, draft.theme->music, FADE, PAR_PER_ROOM * draft.room_count);
    if (uses(&draft, LOOK_MARKS[LOOK_OPEN])) {
        print(&page, "SKY %s\n", draft.theme->sky);
    }
    print_rooms(&page, &draft);
    print_legend(&page, &draft);
    print_prizes(&page, &draft);
    print_map(&page, &draft);
    return page.size;
}
