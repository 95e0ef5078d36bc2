// Changes a sound snapshot of Blocks, and plays, draws and listens to whatever is accepted. The
// input is the mode and the moment, then changes of three bytes each, which also serve as commands.
#include "tests/engine/games/blocks/sitting.h"
#include "tests/support/fuzz.h"

enum { MODES = MODE_VERSUS + 1, MOMENTS = 2, BUSY_TICK = 900 };

static void play(struct sitting *sitting, const uint8_t *data, size_t size)
{
    struct sound_request requests[SOUND_REQUESTS_MAX];
    struct game_view view = {.player = data[0] >> 6};
    for (size_t i = 1; i + 3 <= size && i < 200; i += 3) {
        view.forming = (struct command){.seen_tick = sitting->tick - data[i],
                                        .buttons = (uint16_t)(data[i + 1] | data[i] << 11),
                                        .player = data[i + 2] % 3};
        sitting->present = data[i + 2] >> 5;
        sitting_step(sitting, &view.forming, 1);
        RULES->listen(sitting->game, &view, requests);
    }
    free(sitting_draw(sitting, view, 240, data[0] & 32 ? 240 : 60));
    sitting_let_bots_play(sitting);

    // Whatever play leads to can be passed on.
    uint8_t bytes[sizeof *sitting->contest];
    if (!RULES->load(sitting->game, bytes, RULES->save(sitting->game, bytes, sizeof bytes))) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct sitting sittings[MODES * MOMENTS];
    static struct contest sound[MODES * MOMENTS];
    if (size == 0) {
        return 0;
    }
    int choice = (data[0] & 31) % (MODES * MOMENTS);
    struct sitting *sitting = &sittings[choice];
    if (!sitting->game) {
        *sitting = sitting_open(choice % MODES, 1);
        for (int i = 0; i < choice / MODES * BUSY_TICK; i++) {
            sitting_let_bots_play(sitting);
        }
        sound[choice] = *sitting->contest;
    }
    *sitting->contest = sound[choice];
    sitting->tick = sound[choice].tick;
    uint8_t bytes[sizeof *sound];
    size_t length = RULES->save(sitting->game, bytes, sizeof bytes);
    for (size_t i = 1; i + 3 <= size && i < 1 + 3 * (size_t)(data[size - 1] % 16); i += 3) {
        bytes[(data[i] << 8 | data[i + 1]) % length] = data[i + 2];
    }
    if (RULES->load(sitting->game, data, size) || RULES->load(sitting->game, bytes, length)) {
        play(sitting, data, size);
    }
    return 0;
}
