#include "port/session.h"

#include <stdio.h>
#include <string.h>

#include "port/game_files.h"
#include "port/modules.h"

static enum exit_status fail(bool quiet, char *why, enum exit_status status, const char *problem)
{
    snprintf(why, SESSION_WHY_SIZE, "%s", problem);
    if (!quiet) {
        fprintf(stderr, "warren: %s\n", why);
    }
    return status;
}

static const struct game_mode *find_mode(const struct game_interface *rules,
                                         const struct session_plan *plan)
{
    if (!plan->mode) {
        return &rules->modes[plan->together ? rules->together_mode : 0];
    }
    for (const struct game_mode *mode = rules->modes; mode->name; mode++) {
        if (strcmp(plan->mode, mode->name) == 0) {
            return mode;
        }
    }
    if (!plan->quiet) {
        fprintf(stderr, "Modes of %s:", rules->title);
        for (const struct game_mode *mode = rules->modes; mode->name; mode++) {
            fprintf(stderr, " %s", mode->name);
        }
        fputc('\n', stderr);
    }
    return NULL;
}

enum exit_status session_choose(struct session *session, const struct session_plan *plan,
                                char why[SESSION_WHY_SIZE])
{
    *session = (struct session){0};
    char problem[SESSION_WHY_SIZE];
    if (strchr(plan->game, '/')) {
        return fail(plan->quiet, why, STATUS_USAGE, "--game takes the name of a game, not a path");
    }
    if (modules_open(&session->module, MODULE_GAME, plan->game, problem, sizeof problem)) {
        return fail(plan->quiet, why, STATUS_FAILED, problem);
    }
    session->rules = session->module.table;
    session->mode = find_mode(session->rules, plan);
    return session->mode ? STATUS_OK
                         : fail(plan->quiet, why, STATUS_USAGE, "--mode names none of them");
}

bool session_start(struct session *session, const struct session_plan *plan,
                   const struct level_source *level)
{
    struct game_setup setup = {.level = level,
                               .seed = plan->seed,
                               .mode = (int)(session->mode - session->rules->modes),
                               .files = &GAME_FILES,
                               .unseen = plan->unseen};
    if (plan->outgoing && plan->outgoing->rules == session->rules) {
        setup.outgoing = plan->outgoing->game;
    }
    session->game = session->rules->start(&setup);
    return session->game != NULL;
}

enum exit_status session_start_file(struct session *session, const struct session_plan *plan,
                                    const char *map, struct level_bundle *bundle,
                                    char why[SESSION_WHY_SIZE])
{
    struct level_file *file = level_file_open(map, plan->strict);
    if (!file) {
        return fail(plan->quiet, why, STATUS_FAILED, "out of memory");
    }
    const struct level_source *level = level_file_source(file);
    struct level_packer packer = {0};
    if (level && bundle) {
        level_packer_open(&packer, file);
        session_start(session, plan, &packer.source);
        *bundle = packer.bundle;
    } else if (level) {
        session_start(session, plan, level);
    }
    if (!plan->quiet) {
        level_file_print_findings(file, stderr);
    }
    snprintf(why, SESSION_WHY_SIZE, "%s", level_file_refusal(file));
    level_file_close(file);
    if (session->game && packer.failed) {
        return fail(plan->quiet, why, STATUS_FAILED,
                    "this map cannot be shared: with its images it must be at most 32 MiB");
    }
    return session->game ? STATUS_OK : STATUS_FAILED;
}

bool session_place(struct session *session, struct pose pose)
{
    return session->rules->place && session->rules->place(session->game, 0, pose);
}

enum exit_status session_take_pose(struct session *session, const struct options *options,
                                   char why[SESSION_WHY_SIZE])
{
    return !options->has_pose || session_place(session, options->pose)
               ? STATUS_OK
               : fail(false, why, STATUS_USAGE, "--pose is in a wall or outside the map");
}

enum exit_status session_open(struct session *session, const struct options *options,
                              const char *map, char why[SESSION_WHY_SIZE])
{
    struct session_plan plan = {.game = options->game,
                                .mode = options->mode,
                                .strict = options->strict,
                                .unseen = options->action == ACTION_CHECK};
    enum exit_status status = session_choose(session, &plan, why);
    if (status == STATUS_OK) {
        status = session_start_file(session, &plan, map, NULL, why);
    }
    if (status == STATUS_OK) {
        status = session_take_pose(session, options, why);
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
