// Loads a campaign's snapshot, and plays, draws and hears whatever is accepted. The input is tried
// as it is, as a list of changes to a sound snapshot, and as a line for the console.
#include <stdlib.h>
#include <string.h>

#include "tests/engine/games/raycaster/campaign/busy.h"
#include "tests/support/fuzz.h"

enum { WIDTH = 240, HEIGHT = 160, SOUND_COUNT = 4 };

struct snapshot {
    size_t size;
    uint8_t bytes[sizeof(struct campaign)];
};

static void save(const struct sortie *sortie, struct snapshot *snapshot)
{
    snapshot->size = sortie->rules->save(sortie->game, snapshot->bytes, sizeof snapshot->bytes);
}

static void play(struct sortie *sortie, uint8_t choice)
{
    static uint32_t pixels[WIDTH * HEIGHT];
    static struct snapshot after;
    struct command command = {.buttons = BUTTON_A | BUTTON_UP};
    struct game_view view = {choice % 5, &command, 1, .lag = choice};
    sortie->rules->draw(sortie->game, &view,
                        &(struct canvas){pixels, WIDTH, HEIGHT, 4 * WIDTH, .scale = 1});
    sortie->rules->listen(sortie->game, &view, (struct sound_request[SOUND_REQUESTS_MAX]){0});
    sortie->rules->bot(sortie->game, &view, &command);
    sortie->tick = sortie->game->state.tick;
    sortie->present = sortie->game->state.present | (choice & 0x10);
    sortie_mash(sortie, choice, 4 * BEAT_TICKS + choice / 4);

    // Whatever play leads to can be passed on.
    save(sortie, &after);
    if (after.size > sizeof after.bytes ||
        !sortie->rules->load(sortie->game, after.bytes, after.size)) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct sortie sortie;
    static struct snapshot sound[SOUND_COUNT], changed;
    if (!sortie.game) {
        sortie = busy_start(entryPoint(), MODE_COOP, true);
        for (int i = 0; i < SOUND_COUNT; i++) {
            save(&sortie, &sound[i]);
            sortie_mash(&sortie, 1, 100 << i);
        }
    }
    const struct game_interface *rules = sortie.rules;
    uint8_t choice = size ? data[size - 1] : 0;
    const struct snapshot *base = &sound[size % SOUND_COUNT];
    memcpy(changed.bytes, base->bytes, base->size);
    for (size_t i = 0; i + 3 <= size; i += 3) {
        changed.bytes[(data[i] << 8 | data[i + 1]) % base->size] = data[i + 2];
    }
    if (!rules->load(sortie.game, base->bytes, base->size)) {
        abort();
    }
    char line[64] = {0};
    memcpy(line, data, size < sizeof line ? size : sizeof line - 1);
    if (rules->load(sortie.game, data, size) ||
        rules->load(sortie.game, changed.bytes, base->size) ||
        rules->console(sortie.game, 0, line, (char[GAME_REPLY_SIZE]){0})) {
        play(&sortie, choice);
    }
    return 0;
}
