#include "port/session.h"

#include <stdio.h>
#include <string.h>

#include "port/game_art.h"
#include "port/level_file.h"
#include "port/paths.h"

static enum exit_status fail(char *why, enum exit_status status, const char *problem)
{
    snprintf(why, SESSION_WHY_SIZE, "%s", problem);
    fprintf(stderr, "warren: %s\n", why);
    return status;
}

static enum exit_status load_rules(struct session *session, const char *name, char *why)
{
    char path[PATH_MAX], problem[SESSION_WHY_SIZE];
    if (!paths_module(path, name)) {
        return fail(why, STATUS_USAGE, "--game takes the name of a game, not a path");
    }
    if (module_open(&session->module, path, GAME_SIGNATURE, GAME_INTERFACE_VERSION, problem,
                    sizeof problem)) {
        return fail(why, STATUS_FAILED, problem);
    }
    session->rules = session->module.table;
    return STATUS_OK;
}

// Returns -1, after listing the game's modes, if it has no such mode.
static int find_mode(const struct game_interface *rules, const char *name)
{
    for (int i = 0; rules->modes[i].name; i++) {
        if (!name || strcmp(name, rules->modes[i].name) == 0) {
            return i;
        }
    }
    fprintf(stderr, "Modes of %s:", rules->title);
    for (int i = 0; rules->modes[i].name; i++) {
        fprintf(stderr, " %s", rules->modes[i].name);
    }
    fputc('\n', stderr);
    return -1;
}

static enum exit_status start_game(struct session *session, const struct options *options,
                                   const char *map, char *why)
{
    struct game_setup setup = {.mode = find_mode(session->rules, options->mode),
                               .art = options->action == ACTION_CHECK ? NULL : &GAME_ART};
    if (setup.mode < 0) {
        return fail(why, STATUS_USAGE, "--mode names none of them");
    }
    session->mode = &session->rules->modes[setup.mode];
    struct level_file *file = level_file_open(map, options->strict);
    if (!file) {
        return fail(why, STATUS_FAILED, "out of memory");
    }
    setup.level = level_file_source(file);
    session->game = setup.level ? session->rules->start(&setup) : NULL;
    level_file_print_findings(file, stderr);
    snprintf(why, SESSION_WHY_SIZE, "%s", level_file_refusal(file));
    level_file_close(file);
    return session->game ? STATUS_OK : STATUS_FAILED;
}

bool session_place(struct session *session, struct pose pose)
{
    return session->rules->place && session->rules->place(session->game, 0, pose);
}

enum exit_status session_open(struct session *session, const struct options *options,
                              const char *map, char why[SESSION_WHY_SIZE])
{
    *session = (struct session){0};
    enum exit_status status = load_rules(session, options->game, why);
    if (status == STATUS_OK) {
        status = start_game(session, options, map, why);
    }
    if (status == STATUS_OK && options->has_pose && !session_place(session, options->pose)) {
        status = fail(why, STATUS_USAGE, "--pose is in a wall or outside the map");
    }
    if (status != STATUS_OK) {
        session_close(session);
    }
    return status;
}

void session_close(struct session *session)
{
    if (session->game) {
        session->rules->stop(session->game);
    }
    module_close(&session->module);
    *session = (struct session){0};
}
