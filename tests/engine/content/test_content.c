// The registry: what definitions mean, and what is said of bad ones.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/content/content.h"
#include "engine/maths/integer.h"
#include "tests/support/memory_packs.h"
#include "tests/support/unit.h"

static char why[FINDING_TEXT_SIZE];

#define LOAD(...) content_load(memory_packs((struct memory_file[]){__VA_ARGS__, {0}}), false, why)
#define BASE(text)            \
    {                         \
        "base", "a.ini", text \
    }
#define MOD(text)              \
    {                          \
        "mod", "mod.ini", text \
    }

static uint64_t hash_of(struct content *content)
{
    assert_non_null(content);
    assert_int_equal(content->mods_left_out, 0);
    uint64_t hash = content->hash;
    content_free(content);
    return hash;
}

static void reads_every_type_of_value(void **state)
{
    (void)state;
    struct content *content = LOAD(BASE(
        "[ Item  Card ] ; comment\nUSE = Key # comment\ncolour = 1, 2,3\ntitle = Clé#2\n"
        "icon = none\n[prop keg]\nsolid = \"No\" # \"a\"\nblast-radius = 1.25\nframe-time = .5\n"));
    const struct item_def *card = content_named(content, CONTENT_ITEM, "BASE:card");
    assert_string_equal(card->id.name, "base:card");
    assert_int_equal(card->use, ITEM_KEY);
    assert_int_equal(card->colour, 0xFF010203);
    assert_string_equal(card->title, "Clé#2");
    assert_string_equal(card->image, "art/items/card.png");
    assert_null(card->icon);
    const struct prop_def *keg = content_named(content, CONTENT_PROP, "keg");
    assert_false(keg->solid);
    assert_int_equal(keg->blast_radius, FIXED_ONE * 5 / 4);
    assert_int_equal(keg->surface.frame_ticks, 30);
    assert_null(content_named(content, CONTENT_WALL, "keg"));
    content_free(content);
}

static void a_mod_derives_overrides_and_refers_forward(void **state)
{
    (void)state;
    struct content *content = LOAD(
        MEMORY_BASE, {"a", "a.ini", "[enemy mod:wasp]\nscore = 7\n[enemy base:drone]\nspeed = 2"},
        MOD("[enemy wasp]\nlike = drone\nscore = 5\ndrop = medkit\n[item medkit]\nuse = ammo\n"
            "[enemy base:drone]\nhealth = 3\nspeed = 4\n"));
    const struct enemy_def *wasp = content_named(content, CONTENT_ENEMY, "mod:wasp");
    assert_int_equal(wasp->health, 3);
    assert_int_equal(wasp->score, 7);
    assert_int_equal(wasp->speed, 4 * FIXED_ONE);
    assert_string_equal(wasp->image, "art/enemies/drone.png");
    assert_string_equal(wasp->drop->id.name, "mod:medkit");
    assert_ptr_equal(wasp, content_enemy(content, wasp->id.index));
    assert_null(content_find(content, span_of("wasp")));
    content_free(content);
}

static void the_hash_is_of_play_alone(void **state)
{
    (void)state;
#define KEYS "[item a]\nuse = key\n[item b]\nuse = key\n"
#define DOOR "[wall d]\nuse = door\nkey = a\n"
    uint64_t hash = hash_of(LOAD(BASE(KEYS DOOR)));
    assert_int_equal(hash, hash_of(LOAD(BASE(DOOR), {"base", "b.ini", KEYS})));
    assert_int_equal(hash, hash_of(LOAD(BASE(DOOR "[item b]\nlike = a\n[item a]\nuse = KEY\n"))));
    assert_int_equal(hash,
                     hash_of(LOAD(BASE(KEYS DOOR), MOD("[wall base:d]\nimage = x\nlight = 9\n"
                                                       "[item base:a]\namount = 0\ntitle = A"))));
    static const char *const changes[] = {"[wall base:d]\nkey = b", "[wall base:d]\nkey = none",
                                          "[item base:b]\namount = 1", "[item base:b]\nuse = ammo",
                                          "[sky new]"};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        assert_int_not_equal(hash, hash_of(LOAD(BASE(KEYS DOOR), MOD(changes[i]))));
    }
}

static void a_faulty_mod_is_left_out_with_its_line(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"light = 1", "1: a [KIND NAME] line must come before `light`"},
        {"[wal x]", "1: a section is [KIND NAME]"},
        {"\n[wall x\nlight = 1", "2: a section is [KIND NAME]"},
        {"[wall x] light = 1", "1: a section is [KIND NAME]"},
        {"[wall two words]", "1: a name is NAME or PACK:NAME"},
        {"[wall none]", "1: a name is NAME or PACK:NAME"},
        {"[wall x]\nlight", "2: expected `key = value`"},
        {"[wall x]\nlihgt = 1", "2: the kind wall has no key `lihgt`"},
        {"[wall x]\nlight = 256", "2: `light` takes a whole number from 0 to 255"},
        {"[wall x]\nlight =", "2: `light` takes a whole number"},
        {"[wall x]\nuse = lift", "2: `use` takes one of: none door gate switch exit"},
        {"[prop x]\nblast-radius = 1,5", "2: `blast-radius` takes a number such as 1.5"},
        {"[prop x]\nblast-radius = 8.01", "2: `blast-radius` takes a number"},
        {"[prop x]\nsolid = 2", "2: `solid` takes one of: yes no"},
        {"[item x]\nuse = key\ncolour = 1,2", "3: `colour` takes three numbers"},
        {"[item x]\nuse = key\ntitle = caf\xe9", "3: `title` must be UTF-8"},
        {"[item x]\nuse = key\ntitle = \x1b[2J", "3: `title` must be UTF-8"},
        {"[item x]", "1: mod:x needs the key `use`"},
        {"[wall x]\nlight = 1\nlight = 1", "3: this key is already given, at mod.ini:2"},
        {"[wall x]\n[prop X]", "2: mod:x is already defined, at mod.ini:1"},
        {"[wall base:x]", "1: no wall is called `base:x`"},
        {"[wall base:drone]", "1: base:drone is no wall: its kind is enemy"},
        {"[wall x]\nuse = door\nkey = gold", "3: no item is called `gold`"},
        {"[wall x]\nlike = y\n[wall y]\nlike = x", "4: `like` goes round in a circle"},
        {"[wall base:door]\nlike = red-door", "2: `like` goes round in a circle"},
        {"[wall missing]", "1: no pack has art/walls/missing.png, for `image`"},
        {"[enemy base:drone]\ndie-sound = missing.wav", "2: no pack has missing.wav"},
        {"[wall x]\nimage = ../secret.png", "2: `image` takes a path within a pack"},
        {"[wall x]\nimage = /secret.png", "2: `image` takes a path within a pack"},
        {"\n[wall base:rock]\nkey = red-key", "2: base:rock: only a door has a key"},
    };
    uint64_t plain = hash_of(LOAD(MEMORY_BASE));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct content *content = LOAD(MEMORY_BASE, MOD(cases[i][0]));
        char expected[FINDING_TEXT_SIZE];
        snprintf(expected, sizeof expected, "mod: mod.ini:%s", cases[i][1]);
        if (strncmp(memory_packs_left_out(), expected, strlen(expected)) != 0) {
            fail_msg("%s\ngave %s", cases[i][0], memory_packs_left_out());
        }
        assert_int_equal(content->hash, plain);
        content_free(content);
    }
}

static void sound_mods_outlast_a_faulty_one(void **state)
{
    (void)state;
    struct content *content =
        LOAD(MEMORY_BASE, {"a", "a.ini", "[wall x]\nlike = mod:y"},
             MOD("[wall y]\n[wall base:frame]\nuse = door"), {"z", "z.ini", "[sky night]"});
    assert_string_equal(memory_packs_left_out(),
                        "mod: base.ini:8: base:gate: its jamb must be a wall with `use = none`\n"
                        "a: a.ini:2: no wall is called `mod:y`\n");
    assert_non_null(content_named(content, CONTENT_SKY, "z:night"));
    content_free(content);
}

static void a_fault_of_the_base_game_is_a_refusal(void **state)
{
    (void)state;
    assert_null(LOAD(BASE("[sky x]\nlike = y")));
    assert_string_equal(why, "a.ini:2: no sky is called `y`");

    const struct game_files *files =
        memory_packs((struct memory_file[]){BASE("[sky missing]"), {0}});
    hash_of(content_load(files, false, why));
    assert_null(content_load(files, true, why));
}

static void a_kind_has_its_limit(void **state)
{
    (void)state;
    char text[WEAPON_KINDS_MAX * 20] = "";
    for (int i = 1; i < WEAPON_KINDS_MAX; i++) {
        snprintf(text + strlen(text), 20, "[weapon w%d]\n", i);
    }
    hash_of(LOAD(MEMORY_BASE, MOD(text)));
    content_free(LOAD(MEMORY_BASE, MOD(text), {"more", "more.ini", "[weapon last]"}));
    assert_string_equal(memory_packs_left_out(),
                        "more: more.ini:1: there may be 16 of the kind weapon, in all packs\n");
}

// Each kind's table in the manual has a row `| `key` | `default` | ...` for each key, in order.
static void the_manual_has_every_key_and_default(void **state)
{
    (void)state;
    static const char *const headings[CONTENT_KIND_COUNT] = {
        "### Walls", "### Planes",  "### Skies",  "### Props",
        "### Items", "### Weapons", "### Enemies"};
    static char manual[1 << 16];
    FILE *file = fopen("docs/mods.md", "r");
    assert_non_null(file);
    assert_true(fread(manual, 1, sizeof manual - 1, file) > 0);
    fclose(file);
    for (enum content_kind kind = 0; kind < CONTENT_KIND_COUNT; kind++) {
        const char *row = strstr(manual, headings[kind]);
        assert_non_null(row);
        row = strstr(row, "\n| `");
        for (const struct content_key *key = content_schema(kind)->keys; key->name; key++) {
            char expected[100];
            snprintf(expected, sizeof expected,
                     key->fallback ? "\n| `%s` | `%s` |" : "\n| `%s` | %s |", key->name,
                     key->fallback ? key->fallback : "needed");
            if (strncmp(row, expected, strlen(expected)) != 0) {
                fail_msg("%s should go on with%s", headings[kind], expected);
            }
            row = strchr(row + 1, '\n');
        }
        assert_int_not_equal(row[1], '|');
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_every_type_of_value),
        cmocka_unit_test(a_mod_derives_overrides_and_refers_forward),
        cmocka_unit_test(the_hash_is_of_play_alone),
        cmocka_unit_test(a_faulty_mod_is_left_out_with_its_line),
        cmocka_unit_test(sound_mods_outlast_a_faulty_one),
        cmocka_unit_test(a_fault_of_the_base_game_is_a_refusal),
        cmocka_unit_test(a_kind_has_its_limit),
        cmocka_unit_test(the_manual_has_every_key_and_default),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
