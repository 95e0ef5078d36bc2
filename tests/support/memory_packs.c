#include "tests/support/memory_packs.h"

#undef NDEBUG
#include <assert.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "port/game_files.h"

const struct memory_file MEMORY_BASE = {
    "base", "base.ini",
    "[wall rock]\n[wall brick]\n[wall frame]\n[wall furnace]\nlight = 96\n"
    "[wall door]\nuse = door\n[wall gate]\nuse = gate\njamb = frame\n"
    "[wall red-door]\nlike = door\nkey = red-key\n"
    "[wall switch]\nuse = switch\n[wall exit]\nuse = exit\n"
    "[plane dirt]\n[plane tiles]\n[plane roof]\n[plane bulb]\nlight = 100\n[sky dusk]\n"
    "[prop pillar]\n[prop barrel]\nhealth = 10\n[prop torch]\nsolid = no\nlight = 64\n"
    "[item red-key]\nuse = key\n[item medkit]\nuse = health\namount = 25\n"
    "[weapon riveter]\nissued = yes\n[enemy drone]\nhealth = 20\n"
    "[enemy keeper]\ndrop = red-key\n[enemy boss]\nboss = yes\n"};

static struct memory_file shelf[MEMORY_PACKS_FILES_MAX + 1];
static char left_out[MEMORY_PACKS_FILES_MAX * 2 * FINDING_TEXT_SIZE];

static bool has_file(const char *name)
{
    return !strstr(name, "missing");
}

static void read_definitions(const char *folder, definition_reader *read, void *context)
{
    (void)folder;
    bool wanted = true;
    for (const struct memory_file *file = shelf; wanted && file->pack; file++) {
        if (!file->text) {
            continue;
        }
        int fd = memfd_create(file->name, 0);
        ssize_t written = write(fd, file->text, strlen(file->text));
        assert(written == (ssize_t)strlen(file->text));
        char path[32];
        snprintf(path, sizeof path, "/proc/self/fd/%d", fd);
        wanted = game_files_read_ini(path, file->pack, file->name, read, context);
        close(fd);
    }
}

static bool leave_out(const char *pack, const char *why)
{
    if (strcmp(pack, "base") == 0) {
        return false;
    }
    for (struct memory_file *file = shelf; file->pack; file++) {
        file->text = strcmp(file->pack, pack) == 0 ? NULL : file->text;
    }
    size_t length = strlen(left_out);
    snprintf(left_out + length, sizeof left_out - length, "%s: %s\n", pack, why);
    return true;
}

const struct game_files *memory_packs(const struct memory_file *files)
{
    static const struct game_files table = {
        .has_file = has_file, .read_definitions = read_definitions, .leave_out = leave_out};
    memset(shelf, 0, sizeof shelf);
    for (int i = 0; files[i].pack; i++) {
        assert(i < MEMORY_PACKS_FILES_MAX);
        shelf[i] = files[i];
    }
    left_out[0] = '\0';
    return &table;
}

const char *memory_packs_left_out(void)
{
    return left_out;
}
