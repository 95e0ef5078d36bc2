// Carrots: the first to reach the carrot eats it, and ten win the round. See docs/games.md.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <warren.h>

enum { FIELD = 256, SIZE = 16, SPEED = 2, GOAL = 10, REST = 3 * TICKS_PER_SECOND };

// Bytes alone, and any value of them is safe: so they are their own snapshot on every machine.
struct state {
    uint8_t carrot_x, carrot_y, rest;
    struct rabbit { uint8_t is_here, x, y, eaten; } rabbits[PLAYERS_MAX];
};

struct game {
    struct state state;
    const struct game_drawing *pen;
    const struct game_view *view; // while drawing
    uint8_t heard_x;              // where the carrot was at the last `listen`
};

static struct game *start(const struct game_setup *setup) {
    struct game *game = calloc(1, sizeof *game);
    if (game) {
        game->pen = setup->drawing;
        game->state.carrot_x = game->heard_x = (uint8_t)setup->seed;
        game->state.carrot_y = FIELD / 2;
    }
    return game;
}

static void stop(struct game *game) { free(game); }

static void hop(struct rabbit *rabbit, unsigned buttons) {
    int right = !!(buttons & BUTTON_RIGHT) - !!(buttons & BUTTON_LEFT);
    int down = !!(buttons & BUTTON_DOWN) - !!(buttons & BUTTON_UP);
    rabbit->x = int_clamp(rabbit->x + SPEED * right, 0, FIELD - 1);
    rabbit->y = int_clamp(rabbit->y + SPEED * down, 0, FIELD - 1);
}

static void step(struct game *game, const struct tick *tick) {
    struct state *state = &game->state;
    bool is_new_round = state->rest > 0 && --state->rest == 0;
    for (int i = 0; i < PLAYERS_MAX; i++) {
        if (is_new_round || (tick->arrived >> i & 1)) {
            state->rabbits[i] = (struct rabbit){.x = i % 4 * 85, .y = i / 4 * 85};
        }
        state->rabbits[i].is_here = tick->present >> i & 1;
    }
    for (int i = 0; i < tick->command_count; i++) {
        struct rabbit *rabbit = &state->rabbits[tick->commands[i].player];
        hop(rabbit, tick->commands[i].buttons);
        if (!state->rest && abs(rabbit->x - state->carrot_x) < SIZE &&
            abs(rabbit->y - state->carrot_y) < SIZE) {
            state->carrot_x = state->carrot_x * 37 + 101;
            state->carrot_y = state->carrot_y * 53 + state->carrot_x;
            state->rest = ++rabbit->eaten >= GOAL ? REST : 0;
        }
    }
}

// The view's own rabbit, after the commands that are still on their way.
static struct rabbit predict(const struct game *game, const struct game_view *view) {
    struct rabbit rabbit = game->state.rabbits[view->player];
    for (int i = 0; i < view->unconfirmed_count; i++) {
        hop(&rabbit, view->unconfirmed[i].buttons);
    }
    return rabbit;
}

static struct rect place(struct rect field, int x, int y) {
    int size = SIZE * field.width / (FIELD + SIZE), room = field.width - size;
    return (struct rect){field.x + x * room / FIELD, field.y + y * room / FIELD, size, size};
}

static void compose(const void *context, struct overlay *overlay, int width, int height) {
    const struct game *game = context;
    int side = int_min(width, height) * 7 / 8, zoom = int_max(1, side / 200);
    struct rect field = {(width - side) / 2, height - side - 4 * zoom, side, side};
    game->pen->fill(overlay, field, 0xff2c5428);
    struct rect carrot = place(field, game->state.carrot_x, game->state.carrot_y);
    game->pen->fill(overlay, rect_inset(carrot, carrot.width / 3, 0), 0xffff8820);

    struct rabbit own = predict(game, game->view);
    hop(&own, game->view->forming.buttons);
    for (int i = 0; i < PLAYERS_MAX; i++) {
        struct rabbit rabbit = i == game->view->player ? own : game->state.rabbits[i];
        if (rabbit.is_here) {
            uint32_t colour = IMAGE_OPAQUE | player_colour(i);
            game->pen->fill(overlay, place(field, rabbit.x, rabbit.y), colour);
        }
    }
    char line[32];
    snprintf(line, sizeof line, "%s%d of %d", game->state.rest ? "Over: " : "", own.eaten, GOAL);
    game->pen->text(overlay, line, field.x, field.y - zoom * (FONT_HEIGHT + 2), zoom, COLOUR_TEXT);
}

static void draw(struct game *game, const struct game_view *view, const struct canvas *canvas) {
    game->view = view;
    game->pen->compose(canvas, 0x141c10, compose, game);
}

static int listen(struct game *game, const struct game_view *view, struct sound_request *requests) {
    (void)view;
    requests[0] = (struct sound_request){SOUND_EFFECT, "carrots/bite.wav", SOUND_FULL, SOUND_FULL};
    int count = game->heard_x != game->state.carrot_x;
    game->heard_x = game->state.carrot_x;
    return count;
}

static size_t save(const struct game *game, uint8_t *bytes, size_t capacity) {
    if (capacity >= sizeof game->state) {
        memcpy(bytes, &game->state, sizeof game->state);
    }
    return sizeof game->state;
}

static bool load(struct game *game, const uint8_t *bytes, size_t size) {
    return size == sizeof game->state && memcpy(&game->state, bytes, size);
}

static uint64_t hash(const struct game *game) {
    uint64_t sum = 0;
    for (size_t i = 0; i < sizeof game->state; i++) {
        sum = (sum + ((const uint8_t *)&game->state)[i]) * 1000003;
    }
    return sum;
}

static void bot(struct game *game, const struct game_view *view, struct command *command) {
    struct rabbit own = predict(game, view);
    command->buttons = (own.x < game->state.carrot_x ? BUTTON_RIGHT : BUTTON_LEFT) |
                       (own.y < game->state.carrot_y ? BUTTON_DOWN : BUTTON_UP);
}

static uint32_t final_score(const struct game *game, int player) {
    return game->state.rest ? game->state.rabbits[player].eaten : 0;
}

static const struct game_mode MODES[] = {
    {.name = "race", .title = "Race", .levels = GAME_LEVELS_NONE}, {0}};

static const struct game_interface TABLE = {
    .version = GAME_INTERFACE_VERSION, .title = "Carrots", .modes = MODES,
    .start = start, .stop = stop, .step = step, .draw = draw,
    .save = save, .load = load, .hash = hash, .bot = bot,
    .picture = "carrots/picture.png", .listen = listen, .final_score = final_score};

int getSignature(void) { return GAME_SIGNATURE; }
const void *entryPoint(void) { return &TABLE; }
