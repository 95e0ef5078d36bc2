// The set-up screen, and the cards that tell of a pause or a result.
#include <stdio.h>

#include "engine/games/blocks/looks.h"
#include "engine/ui/menu.h"

enum { CARD_WIDTH = 224, CARD_PADDING = 6, HEADLINE_HEIGHT = 30 };
enum { RESULT_DELAY = 30, LINE_SIZE = 80 };

// The margins keep the letters from joining round the edges.
// clang-format off
static const char *const TITLE[] = {"111  4   333 555 6  6 777 ",
                                    "1 1  4   3 3 5   6 66 7   ",
                                    "1111 4   3 3 5   666  777 ",
                                    "1  1 4   3 3 5   6 66   7 ",
                                    "1111 444 333 555 6  6 777 ",
                                    "                          "};
static const char *const HEAP[] = {"      6   5 ",
                                   "22 37766555 ",
                                   "223337761111",
                                   "            "};
// clang-format on
enum { TITLE_COLUMNS = 26, HEAP_COLUMNS = 12 };

// Returns the inside of a card, whose middle is at `y`.
static struct sheet add_card(const struct scene *scene, int y, int height, uint32_t rim)
{
    struct rect whole = scene->layout.whole;
    int width = int_min(CARD_WIDTH, whole.width);
    height = int_min(height + 2 * CARD_PADDING, whole.height);
    struct rect card = {(whole.width - width) / 2, int_max(0, y - height / 2), width, height};
    scene_card(&scene->over, card, rim);
    struct sheet inside = scene->over;
    inside.free = rect_inset(card, CARD_PADDING, CARD_PADDING);
    return inside;
}

static void add_line(struct sheet *card, const char *text, uint32_t colour)
{
    if (card->free.height >= SHEET_LINE) {
        sheet_text(card, sheet_take_top(card, SHEET_LINE), ALIGN_CENTRE, text, colour);
    }
}

static void add_legends(struct sheet *card, const struct legend *legends)
{
    if (card->free.height >= SHEET_LINE) {
        chrome_legends(card, sheet_take_bottom(card, SHEET_LINE), legends, COLOUR_TEXT);
    }
}

// ---- Setting up

static void describe_option(const void *context, int option, struct menu_row *row)
{
    const struct scene *scene = context;
    const struct contest *contest = scene->contest;
    const struct seat *own = &contest->seats[scene->own_seat];
    row->adjustable = own->wish != WISH_PLAY;
    if (option == OPTION_HOLE) {
        row->label = "Hole";
        snprintf(row->value, sizeof row->value, "%s", contest->random_hole ? "Random" : "Left");
    } else {
        const char *own_label = scene->layout.has_labels ? "Starting level" : "Level";
        row->label = option == OPTION_LEVEL ? own_label : "Machine’s level";
        snprintf(row->value, sizeof row->value, "%d",
                 option == OPTION_LEVEL ? own->level : contest->seats[1].level);
    }
}

static void add_sitter(const struct scene *scene, struct sheet *card, int index)
{
    const struct seat *seat = &scene->contest->seats[index];
    if (seat->player == NOBODY) {
        add_line(card, "Waiting for an opponent…", COLOUR_QUIET);
        return;
    }
    char state[LINE_SIZE];
    bool is_ready = seat->wish == WISH_PLAY;
    snprintf(state, sizeof state, "%sLevel %d", is_ready ? "Ready · " : "", seat->level);
    struct rect line = rect_inset(sheet_take_top(card, SHEET_LINE), CARD_PADDING, 0);
    line.width -=
        sheet_text(card, line, ALIGN_RIGHT, state, is_ready ? COLOUR_ACCENT : COLOUR_QUIET);
    line.width -= CARD_PADDING;
    sheet_text(card, line, ALIGN_LEFT, scene_name(scene, index), COLOUR_TEXT);
}

static void add_title(const struct scene *scene, int y)
{
    struct tiles *tiles = &scene->looks->small;
    struct rect whole = scene_pixels(scene, scene->layout.whole);
    struct tile_grid *grid =
        mosaic_add(&scene->looks->mosaic, (whole.width - (TITLE_COLUMNS - 1) * tiles->side) / 2,
                   y * scene->layout.zoom - (COUNT_OF(TITLE) - 1) * tiles->side / 2, tiles->side,
                   TITLE_COLUMNS, COUNT_OF(TITLE), whole);
    tile_grid_copy(grid, tiles, LOOK_SOLID, TITLE);
}

// It repeats along the foot of the picture.
static void add_heap(const struct scene *scene)
{
    struct tiles *tiles = &scene->looks->large;
    struct rect whole = scene_pixels(scene, scene->layout.whole);
    struct tile_grid *grid =
        mosaic_add(&scene->looks->mosaic, 0, whole.height - (COUNT_OF(HEAP) - 1) * tiles->side,
                   tiles->side, HEAP_COLUMNS, COUNT_OF(HEAP), whole);
    grid->area.width = whole.width;
    tile_grid_copy(grid, tiles, LOOK_SOLID, HEAP);
}

static void add_others(const struct scene *scene, struct sheet *card)
{
    for (int seat = 0; seat < SEATS; seat++) {
        if (seat != scene->own_seat && card->free.height >= SHEET_LINE) {
            add_sitter(scene, card, seat);
        }
    }
    if (scene->own_seat != 0) {
        add_line(card,
                 scene->contest->random_hole ? "The hole is random" : "The hole is at the left",
                 COLOUR_QUIET);
    }
}

void looks_setup(const struct scene *scene)
{
    static const struct legend start[] = {{"←→", "Change"}, {"A", "Start"}, {0}};
    static const struct legend ready[] = {{"←→", "Change"}, {"A", "Ready"}, {0}};
    static const struct legend waiting[] = {{"B", "Not ready"}, {0}};
    const struct contest *contest = scene->contest;
    const int own = scene->own_seat, room = scene->layout.whole.height;
    bool is_versus = contest->mode == MODE_VERSUS;
    int options = own == NO_SEAT ? 0 : contest_option_count(contest, own);
    int lines = !is_versus ? 0 : own == 0 ? 1 : own == 1 ? 2 : 3;
    int height = options * MENU_ROW_HEIGHT + (lines + 1) * SHEET_LINE + 2 * CARD_PADDING;

    // The core shows the controls in the lowest three eighths.
    struct sheet card =
        add_card(scene, room * 5 / 8 - height / 2 - CARD_PADDING - 2, height, COLOUR_FRAME);
    add_heap(scene);
    int above = card.free.y - CARD_PADDING;
    if (above > COUNT_OF(TITLE) * scene->layout.small_cell) {
        add_title(scene, above / 2);
    }
    if (own != NO_SEAT) {
        struct sheet rows = card;
        rows.free = sheet_take_top(&card, int_min(options * MENU_ROW_HEIGHT, card.free.height));
        struct menu menu = {.count = options,
                            .cursor = int_min(contest->seats[own].cursor, options - 1)};
        menu_draw(&menu, &rows, describe_option, scene);
    }
    sheet_take_top(&card, CARD_PADDING);
    if (is_versus) {
        add_others(scene, &card);
    }
    if (own == NO_SEAT) {
        sheet_take_top(&card, CARD_PADDING);
        add_line(&card, "You are watching", COLOUR_ACCENT);
    } else {
        add_legends(&card, !is_versus ? start : contest->seats[own].wish ? waiting : ready);
    }
}

// ---- Pauses and results

// Whoever is in the menus has those to look at.
static void add_pause(const struct scene *scene)
{
    const struct seat *seats = scene->contest->seats;
    if (scene->own_seat != NO_SEAT && seat_is_in_menus(&seats[scene->own_seat])) {
        return;
    }
    for (int i = 0; i < SEATS; i++) {
        if (seats[i].absence > 0 || seat_is_in_menus(&seats[i])) {
            char line[LINE_SIZE];
            snprintf(line, sizeof line, "%s %s", seats[i].absence > 0 ? "Waiting for" : "by",
                     scene_name(scene, i));
            struct sheet card = add_card(scene, scene->layout.whole.height / 2,
                                         HEADLINE_HEIGHT + SHEET_LINE, COLOUR_FRAME);
            scene_headline(scene, sheet_take_top(&card, HEADLINE_HEIGHT), 2, "PAUSED", COLOUR_TEXT);
            add_line(&card, line, COLOUR_QUIET);
            return;
        }
    }
}

static const char *verdict(const struct scene *scene)
{
    const struct contest *contest = scene->contest;
    if (contest->winner == NO_SEAT) {
        return contest->mode == MODE_SOLO ? "GAME OVER" : "A DRAW";
    }
    return scene->own_seat == NO_SEAT           ? "ROUND OVER"
           : scene->own_seat == contest->winner ? "YOU WIN"
                                                : "YOU LOSE";
}

static void sum_up(const struct scene *scene, bool somebody_left, char line[LINE_SIZE])
{
    const struct contest *contest = scene->contest;
    const struct seat *seats = contest->seats;
    int own = scene->own_seat;
    if (contest->mode == MODE_SOLO) {
        snprintf(line, LINE_SIZE, "%d points · %d lines", seats[0].well.score, seats[0].well.lines);
    } else if (own == NO_SEAT && contest->winner != NO_SEAT) {
        snprintf(line, LINE_SIZE, "%s wins", scene_name(scene, contest->winner));
    } else if (somebody_left) {
        snprintf(line, LINE_SIZE, "Your opponent has left");
    } else {
        snprintf(line, LINE_SIZE, "Rounds: %d to %d", seats[own == 1].wins, seats[own != 1].wins);
    }
}

static void add_result(const struct scene *scene)
{
    static const struct legend again[] = {{"A", "Play again"}, {"B", "Set up"}, {0}};
    static const struct legend rematch[] = {{"A", "Rematch"}, {"B", "Set up"}, {0}};
    static const struct legend go_on[] = {{"A", "Go on"}, {0}};
    const struct contest *contest = scene->contest;
    bool plays = scene->own_seat != NO_SEAT, is_solo = contest->mode == MODE_SOLO;
    bool somebody_left =
        !is_solo && (seat_is_deserted(&contest->seats[0]) || seat_is_deserted(&contest->seats[1]));
    uint32_t colour = plays && contest->winner == scene->own_seat ? COLOUR_ACCENT : COLOUR_TEXT;
    int height = HEADLINE_HEIGHT + SHEET_LINE + (plays ? SHEET_LINE + CARD_PADDING : 0);

    struct sheet card = add_card(scene, scene->layout.whole.height / 2, height,
                                 colour == COLOUR_ACCENT ? colour : COLOUR_FRAME);
    scene_headline(scene, sheet_take_top(&card, HEADLINE_HEIGHT), 2, verdict(scene), colour);
    char line[LINE_SIZE];
    sum_up(scene, somebody_left, line);
    add_line(&card, line, COLOUR_QUIET);
    if (plays && contest->phase_age >= RESULT_GUARD) {
        add_legends(&card, is_solo ? again : somebody_left ? go_on : rematch);
    }
}

void looks_news(const struct scene *scene)
{
    if (scene->contest->phase == PHASE_PLAY) {
        add_pause(scene);
    } else if (scene->contest->phase_age >= RESULT_DELAY) {
        add_result(scene);
    }
}
