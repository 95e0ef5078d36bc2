#include "engine/games/raycaster/campaign/ledger.h"

#include <string.h>

#include "engine/content/name.h"

static const struct definition *spell(struct codec *codec, const struct definition *definition)
{
    char name[NAME_FULL_SIZE] = {0};
    int length =
        codec_number(codec, definition ? (int)strlen(definition->name) : 0, sizeof name - 1);
    for (int i = 0; i < length; i++) {
        name[i] = (char)codec_bits(codec, definition ? (uint8_t)definition->name[i] : 0, 1);
    }
    return definition ? definition
                      : content_find(content_of(codec->game), (struct span){name, name + length});
}

const void *ledger_optional(struct ledger *ledger, const void *definition, enum content_kind kind)
{
    struct codec *codec = &ledger->codec;
    const struct definition *found = codec->loading ? NULL : definition;
    int number = 0;
    while (found && number < ledger->name_count && ledger->names[number] != found) {
        number++;
    }
    number = codec_number(codec, found ? number + 1 : 0,
                          int_min(ledger->name_count + 1, LEDGER_NAMES_MAX));
    if (number == 0) {
        return NULL;
    }
    if (number > ledger->name_count) {
        ledger->names[ledger->name_count++] = spell(codec, found);
    }
    found = ledger->names[number - 1];
    codec->valid &= found && found->kind == kind;
    return found && found->kind == kind ? found : NULL;
}

const void *ledger_definition(struct ledger *ledger, const void *definition, enum content_kind kind)
{
    definition = ledger_optional(ledger, definition, kind);
    ledger->codec.valid &= definition != NULL;
    return definition;
}

int ledger_large(struct ledger *ledger, int value, int most)
{
    uint32_t bits = codec_bits(&ledger->codec, (uint32_t)value, 4);
    ledger->codec.valid &= bits <= (uint32_t)most;
    return bits <= (uint32_t)most ? (int)bits : most;
}

int ledger_index(struct ledger *ledger, int index, int count)
{
    return codec_number(&ledger->codec, index + 1, count) - 1;
}

void ledger_place(struct ledger *ledger, struct point *at)
{
    const struct level *level = &ledger->codec.game->level;
    codec_point(&ledger->codec, at);
    if (!grid_has(&level->grid, fixed_floor(at->x), fixed_floor(at->y))) {
        ledger->codec.valid = false;
        *at = level->start.at;
    }
}
