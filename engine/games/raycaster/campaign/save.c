// The campaign's state as bytes. They say how the level now differs from its beginning.
#include <xxhash.h>

#include "engine/games/raycaster/campaign/ledger.h"

// The first byte differs from that of a walk or a deathmatch.
enum { SAVE_MARK = 'C', SAVE_VERSION = 1 };

static void expect(struct codec *codec, int value)
{
    codec->valid &= codec_number(codec, value, UINT16_MAX) == value;
}

static void code_course(struct ledger *ledger, struct game *game)
{
    struct codec *codec = &ledger->codec;
    struct campaign *campaign = game->campaign;
    game->state.tick = codec_bits(codec, game->state.tick, 4);
    game->state.present = (uint16_t)codec_bits(codec, game->state.present, 2);
    campaign->clock = codec_bits(codec, campaign->clock, 4);
    campaign->phase = codec_number(codec, campaign->phase, PHASE_COUNT - 1);
    campaign->phase_ticks = codec_number(codec, campaign->phase_ticks, PHASE_TICKS_MAX);
    campaign->leaving = codec_number(codec, campaign->leaving, LEAVING_TICKS_MAX);
    codec->valid &= !campaign->leaving || campaign->phase > PHASE_PLAYING;
    campaign->difficulty = codec_number(codec, campaign->difficulty, DIFFICULTY_COUNT - 1);
    campaign->choice = codec_number(codec, campaign->choice, CHOICE_COUNT - 1);
    campaign->depth = codec_number(codec, campaign->depth, TALLY_MAX);
    campaign->score = ledger_large(ledger, (int)campaign->score, TEAM_SCORE_MAX);
    campaign->entry_score = ledger_large(ledger, (int)campaign->entry_score, TEAM_SCORE_MAX);
}

static void code_share(struct codec *codec, struct share *share)
{
    share->total = codec_number(codec, share->total, TALLY_MAX);
    share->found = codec_number(codec, share->found, TALLY_MAX);
    codec->valid &= share->found <= share->total;
}

static void code_tally(struct ledger *ledger, struct tally *tally)
{
    code_share(&ledger->codec, &tally->kills);
    code_share(&ledger->codec, &tally->secrets);
    code_share(&ledger->codec, &tally->treasure);
    tally->ticks = ledger_large(ledger, (int)tally->ticks, INT32_MAX);
    tally->bonus = ledger_large(ledger, tally->bonus, TEAM_SCORE_MAX);
}

static void code_keys(struct ledger *ledger, uint64_t *keys)
{
    const struct content *content = content_of(ledger->codec.game);
    for (uint64_t left = *keys;; left &= left - 1) {
        const struct item_def *key = ledger_optional(
            ledger, left ? content_item(content, __builtin_ctzll(left)) : NULL, CONTENT_ITEM);
        if (!key) {
            return;
        }
        *keys |= UINT64_C(1) << key->id.index;
    }
}

static void code_party(struct ledger *ledger, struct game *game)
{
    struct codec *codec = &ledger->codec;
    struct campaign *campaign = game->campaign;
    campaign->known = (uint16_t)codec_bits(codec, campaign->known, 2);
    codec->valid &= !(game->state.present & ~campaign->known);
    for (int i = 0; i < PLAYERS_MAX; i++) {
        if (campaign->known >> i & 1) {
            ledger_hero(ledger, &campaign->heroes[i]);
            ledger_place(ledger, &campaign->goals[i]);
        }
    }
    code_keys(ledger, &campaign->keys);
}

static void code_object(struct codec *codec, struct object *object)
{
    enum { THERE, GONE, CHANGED };
    bool is_plain = !object->damage && (object->gone == 0 || object->gone == EVERYBODY);
    int form = codec_number(codec, is_plain ? !!object->gone : CHANGED, CHANGED);
    if (form != CHANGED) {
        object->gone = form == GONE ? EVERYBODY : 0;
        return;
    }
    object->gone = (uint16_t)codec_bits(codec, object->gone, 2);
    object->damage = (int16_t)codec_number(codec, object->damage, INT16_MAX);
    object->fuse = (uint8_t)codec_number(codec, object->fuse, FUSE_TICKS);
    codec->valid &= !object->fuse || (object->damage && !object->gone && object_prop(object));
}

// The level's own come first, and then what enemies have dropped.
static void code_objects(struct ledger *ledger, struct campaign *campaign)
{
    struct codec *codec = &ledger->codec;
    int placed = campaign->work->placed_objects;
    expect(codec, placed);
    campaign->object_count = codec_number(codec, campaign->object_count, OBJECTS_MAX);
    codec->valid &= campaign->object_count >= placed;
    for (int i = 0; i < campaign->object_count && codec->valid; i++) {
        struct object *object = &campaign->objects[i];
        if (i >= placed) {
            *object = codec->loading ? (struct object){0} : *object;
            object->what = ledger_definition(ledger, object->what, CONTENT_ITEM);
            ledger_place(ledger, &object->at);
        }
        if (codec->valid) {
            code_object(codec, object);
        }
    }
}

static void code_mechanism(struct codec *codec, struct game *game, int index)
{
    const struct fixture *fixture = &game->level.design->fixtures[index];
    struct mechanism *mechanism = &game->campaign->mechanisms[index];
    mechanism->used = true;
    mechanism->moving = codec_number(codec, mechanism->moving, true);
    mechanism->way = (uint8_t)codec_number(codec, mechanism->way, 3);
    mechanism->pushed = (uint8_t)codec_number(codec, mechanism->pushed, PUSH_TICKS_MAX);
    if (mechanism->pushed) {
        codec->valid &=
            fixture->secret && (mechanism->moving ? mechanism->pushed < PUSH_TICKS_MAX
                                                  : mechanism->pushed % PUSH_TICKS_PER_CELL == 0);
    } else if (mechanism->moving) {
        int cell = fixture->y * game->level.grid.stride + fixture->x;
        codec->valid &= cell_is_door(game->campaign->work->first_cells[cell]) &&
                        game->campaign->tags >> fixture->tag & 1;
    }
}

// Those that have been used, each by its cell: a definition can make a fixture of another.
static void code_mechanisms(struct codec *codec, struct game *game)
{
    const struct design *design = game->level.design;
    const struct grid *grid = &game->level.grid;
    struct campaign *campaign = game->campaign;
    campaign->tags = codec_bits64(codec, campaign->tags);
    codec->valid &= !(campaign->tags & 1);
    int count = 0;
    for (int i = 0; i < design->fixture_count; i++) {
        count += campaign->mechanisms[i].used;
    }
    count = codec_number(codec, count, DESIGN_FIXTURES_MAX);
    for (int next = 0; count > 0 && codec->valid; count--, next++) {
        while (!codec->loading && !campaign->mechanisms[next].used) {
            next++;
        }
        int x = codec_number(codec, codec->loading ? 0 : design->fixtures[next].x, grid->width - 1);
        int y =
            codec_number(codec, codec->loading ? 0 : design->fixtures[next].y, grid->height - 1);
        int number = design_cell(design, grid, x, y)->fixture;
        codec->valid &= number > 0;
        if (number > 0) {
            code_mechanism(codec, game, number - 1);
        }
    }
}

static void code_game(struct ledger *ledger, struct game *game)
{
    struct codec *codec = &ledger->codec;
    struct campaign *campaign = game->campaign;
    const struct grid *grid = &game->level.grid;
    codec->valid = true;
    expect(codec, SAVE_VERSION << 8 | SAVE_MARK);
    expect(codec, grid->width);
    expect(codec, grid->height);
    code_course(ledger, game);
    if (codec->loading) {
        population_reset(game);
        party_reset(game);
    }
    code_tally(ledger, &campaign->tally);
    code_party(ledger, game);
    ledger_enemies(ledger, campaign);
    ledger_projectiles(ledger, campaign);
    code_objects(ledger, campaign);
    code_mechanisms(codec, game);
    codec_bytes(codec, campaign->seen, int_divide_up(grid->width * grid->height, 8));
    if (codec->loading && codec->valid) { // doors are checked against the grid as it now is
        codec->valid = population_index(game);
    }
    codec_doors(codec, &game->state.doors);
}

static bool all_can_stand(const struct game *game)
{
    const struct campaign *campaign = game->campaign;
    bool can = true;
    for (int i = 0; i < PLAYERS_MAX; i++) {
        can &= !(campaign->known >> i & 1) ||
               walk_can_stand(&game->level.grid, campaign->heroes[i].body.pose.at);
    }
    for (int i = 0; i < campaign->enemy_count; i++) {
        can &= !enemy_stands(&campaign->enemies[i]) ||
               walk_can_stand(&game->level.grid, campaign->enemies[i].pose.at);
    }
    return can;
}

size_t campaign_save(const struct game *game, uint8_t *bytes, size_t capacity)
{
    struct ledger ledger = {.codec = {.game = game, .out.capacity = capacity}};
    ledger.codec.out.bytes = bytes;
    code_game(&ledger, (struct game *)game); // which stores each field's own value in it
    return ledger.codec.out.size;
}

bool campaign_load(struct game *game, const uint8_t *bytes, size_t size)
{
    struct campaign *campaign = game->campaign;
    struct ledger ledger = {.codec = {.game = game, .loading = true, .in = {bytes, size, 0}}};
    struct state shared = game->state;
    *campaign->work->spare = *campaign;
    code_game(&ledger, game);
    if (ledger.codec.valid && wire_is_finished(&ledger.codec.in) && all_can_stand(game)) {
        events_forget(campaign);
        return true;
    }
    game->state = shared;
    uint32_t layout = campaign->layout;
    *campaign = *campaign->work->spare;
    campaign->layout = layout;
    population_index(game);
    return false;
}

// No field takes more room as bytes than in memory, and what is never saved outweighs the names.
uint64_t campaign_hash(const struct game *game)
{
    uint8_t *bytes = (uint8_t *)game->campaign->work->spare;
    return XXH64(bytes, campaign_save(game, bytes, sizeof(struct campaign)), 0);
}
