// Loads a deathmatch's snapshot, and plays and draws whatever is accepted. The input is tried as it
// is, and as a list of changes to a sound snapshot.
#include <stdlib.h>

#include "tests/support/bout.h"
#include "tests/support/fuzz.h"

enum { WIDTH = 240, HEIGHT = 160, SOUND_MAX = sizeof(struct state) };

static void play(struct bout *bout, uint8_t choice)
{
    static uint32_t pixels[WIDTH * HEIGHT];
    static uint8_t bytes[SOUND_MAX];
    struct command fire = {.seen_tick = bout->game->state.tick - choice,
                           .buttons = BUTTON_A | BUTTON_UP};
    struct game_view view = {choice % 4, &fire, 1, .lag = choice};
    bout_draw(bout, view, pixels, WIDTH, HEIGHT);
    bout->tick = bout->game->state.tick;
    bout->present = bout->game->state.present;
    bout_step(bout, &fire, 1);
    bout_let_bots_play(bout, bout->present, 3);

    // Whatever play leads to can be passed on.
    size_t size = bout->rules->save(bout->game, bytes, sizeof bytes);
    if (size > sizeof bytes || !bout->rules->load(bout->game, bytes, size)) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct bout bout;
    static struct state sound;
    if (!bout.game) {
        bout = bout_on_grid(entryPoint(), "111111111\n1E00D0001\n100010001\n1000D0201\n111111111\n",
                            1, &BOUT_ART);
        bout.present = 0xf;
        bout_let_bots_play(&bout, bout.present, 400);
        sound = bout.game->state;
    }
    bout.game->state = sound;
    uint8_t bytes[SOUND_MAX];
    size_t length = bout.rules->save(bout.game, bytes, sizeof bytes);
    for (size_t i = 0; i + 3 <= size; i += 3) {
        bytes[(data[i] << 8 | data[i + 1]) % length] = data[i + 2];
    }
    if (bout.rules->load(bout.game, data, size) || bout.rules->load(bout.game, bytes, length)) {
        play(&bout, size ? data[size - 1] : 0);
    }
    return 0;
}
