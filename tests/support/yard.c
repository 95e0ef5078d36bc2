#include "tests/support/yard.h"

#include "tests/support/bout.h"
#include "tests/support/unit.h"

static const char YARD[] = "###s###X########\n"
                           "#E.!.r...D....d#\n"
                           "#........#######\n"
                           "##?#####G###\n"
                           " #.#   #..o#\n"
                           " #.#   #####\n"
                           " #.#\n"
                           " ###\n";

static void complain(const char *name, const char *why)
{
    fail_msg("%s: %s", name, why);
}

struct sortie_plan yard_plan(enum mode mode)
{
    static struct game_files files;
    files = sortie_files(NULL);
    files.read_image = BOUT_ART.read_image;
    files.complain = complain;
    return (struct sortie_plan){.rows = YARD,
                                .keys =
                                    YARD_LEGEND "TITLE The yard\nBRIEF Go on.\nENDING All done.\n",
                                .mode = mode,
                                .seen = true,
                                .files = &files};
}

struct sortie yard_enter(enum mode mode)
{
    return sortie_start(bout_rules(), yard_plan(mode));
}

void yard_draw(const struct sortie *sortie, struct game_view view, void *picture, int width,
               int height)
{
    sortie->rules->draw(sortie->game, &view,
                        &(struct canvas){picture, width, height, 4 * width, .scale = 1});
}

int count_differences(const uint32_t *a, const uint32_t *b, int count)
{
    int differences = 0;
    for (int i = 0; i < count; i++) {
        differences += (a[i] ^ b[i]) << 8 != 0;
    }
    return differences;
}

void yard_draw_bare(const struct sortie *sortie, uint32_t *picture)
{
    yard_draw(sortie, (struct game_view){.bare = true}, picture, YARD_WIDTH, YARD_HEIGHT);
}
