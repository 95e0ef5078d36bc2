#include "port/session.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "port/game_files.h"
#include "port/mode_levels.h"
#include "port/modules.h"
#include "port/packs.h"

// A level that is saved stays in memory, with its image files, for as long as it is played.
enum { SAVED_BUNDLE_SIZE_MAX = 2 << 20 };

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

bool session_suits(const struct session *session, const struct session_plan *plan,
                   char why[SESSION_WHY_SIZE])
{
    const struct game_mode *mode = session->mode;
    if (plan->together ? !mode->alone_only : !mode->together_only) {
        return true;
    }
    char problem[SESSION_WHY_SIZE];
    snprintf(problem, sizeof problem, "the mode %s is played %s", mode->name,
             plan->together ? "alone" : "together: host it, or join");
    fail(plan->quiet, why, STATUS_USAGE, problem);
    return false;
}

static bool start_game(struct session *session, const struct session_plan *plan,
                       const struct level_source *level)
{
    struct game_setup setup = {.level = level,
                               .seed = plan->seed,
                               .mode = (int)(session->mode - session->rules->modes),
                               .files = &GAME_FILES,
                               .drawing = &GAME_DRAWING,
                               .unseen = plan->unseen};
    if (plan->outgoing && plan->outgoing->rules == session->rules) {
        setup.outgoing = plan->outgoing->game;
    }
    session->game = session->rules->start(&setup);
    return session->game != NULL;
}

enum exit_status session_start_bundle(struct session *session, const struct session_plan *plan,
                                      struct level_bundle bundle, char why[SESSION_WHY_SIZE])
{
    struct level_unpacker unpacker;
    if (!level_unpacker_open(&unpacker, bundle)) {
        snprintf(why, SESSION_WHY_SIZE, "the map is damaged");
        return STATUS_FAILED;
    }
    unpacker.source.strict = plan->strict;
    if (!start_game(session, plan, &unpacker.source)) {
        snprintf(why, SESSION_WHY_SIZE, "the map cannot be played: %s", unpacker.refusal);
        return STATUS_FAILED;
    }
    return STATUS_OK;
}

// Returns the text, which is in the bundle, or NULL.
static char *generate(const struct game_interface *rules, const struct session_plan *plan,
                      struct level_bundle *bundle, size_t *size)
{
    // Generating may be slow, and most levels fit at the first try.
    enum { USUAL_SIZE = 32 << 10 };
    char usual[USUAL_SIZE];
    int depth = (int)(plan->depth & INT_MAX);
    *size = rules->generate(plan->seed, depth, usual, sizeof usual);
    char *text = level_bundle_for_text(bundle, *size);
    if (text && *size < sizeof usual) {
        memcpy(text, usual, *size);
    } else if (text) {
        rules->generate(plan->seed, depth, text, *size);
    }
    return text;
}

static enum exit_status start_made(struct session *session, const struct session_plan *plan,
                                   struct level_bundle *bundle, char *why)
{
    bool generated = session->mode->levels == GAME_LEVELS_GENERATED && session->rules->generate;
    if (!(generated ? generate(session->rules, plan, bundle, &(size_t){0})
                    : level_bundle_for_text(bundle, 0))) {
        return fail(plan->quiet, why, STATUS_FAILED, "out of memory");
    }
    char problem[SESSION_WHY_SIZE];
    enum exit_status status = session_start_bundle(session, plan, *bundle, problem);
    return status == STATUS_OK ? status : fail(plan->quiet, why, status, problem);
}

static enum exit_status start_file(struct session *session, const struct session_plan *plan,
                                   const char *map, struct level_bundle *bundle, char *why)
{
    struct level_file *file = level_file_open(map, plan->strict);
    if (!file) {
        return fail(plan->quiet, why, STATUS_FAILED, "out of memory");
    }
    const struct level_source *level = level_file_source(file);
    struct level_packer packer = {0};
    if (level && (plan->together || (plan->to_be_saved && session->mode->saved))) {
        level_packer_open(&packer, file,
                          plan->together ? LEVEL_BUNDLE_SIZE_MAX : SAVED_BUNDLE_SIZE_MAX);
        level = &packer.source;
    }
    if (level) {
        start_game(session, plan, level);
    }
    if (packer.failed) {
        free(packer.bundle.bytes);
    } else {
        *bundle = packer.bundle;
    }
    if (!plan->quiet) {
        level_file_print_findings(file, stderr);
    }
    snprintf(why, SESSION_WHY_SIZE, "%s", level_file_refusal(file));
    level_file_close(file);
    if (session->game && packer.failed && plan->together) {
        return fail(plan->quiet, why, STATUS_FAILED,
                    "this map cannot be shared: with its images it must be at most 32 MiB");
    }
    return session->game ? STATUS_OK : STATUS_FAILED;
}

// Nobody asked for this level by name, so no mod may keep the game from starting.
static enum exit_status start_first(struct session *session, const struct session_plan *plan,
                                    char path[PATH_MAX], struct level_bundle *bundle, char *why)
{
    for (;;) {
        mode_levels_first(session->mode, path);
        enum exit_status status = start_file(session, plan, path, bundle, why);
        if (session->game || plan->unseen || !packs_blame_level(path, why)) {
            return status;
        }
        free(bundle->bytes);
        *bundle = (struct level_bundle){0};
    }
}

enum exit_status session_start(struct session *session, const struct session_plan *plan,
                               char path[PATH_MAX], struct level_bundle *bundle,
                               char why[SESSION_WHY_SIZE])
{
    enum game_levels levels = session->mode->levels;
    if (path[0] && levels == GAME_LEVELS_NONE) {
        return fail(plan->quiet, why, STATUS_USAGE, "this game is played without a map");
    }
    if (!path[0] && levels == GAME_LEVELS_FILES) {
        return start_first(session, plan, path, bundle, why);
    }
    return path[0] ? start_file(session, plan, path, bundle, why)
                   : start_made(session, plan, bundle, why);
}

enum exit_status session_generate(const struct options *options)
{
    struct session session;
    struct session_plan plan = {.game = options->game, .seed = options->seed};
    struct level_bundle bundle = {0};
    char why[SESSION_WHY_SIZE];
    enum exit_status status = session_choose(&session, &plan, why);
    if (status == STATUS_OK && !session.rules->generate) {
        status = fail(false, why, STATUS_USAGE, "this game generates no levels");
    } else if (status == STATUS_OK) {
        size_t size;
        const char *text = generate(session.rules, &plan, &bundle, &size);
        if (!text || fwrite(text, 1, size, stdout) != size || fflush(stdout) != 0) {
            perror("warren: cannot write the level");
            status = STATUS_FAILED;
        }
    }
    free(bundle.bytes);
    session_close(&session);
    return status;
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
                                .seed = options->seed,
                                .strict = options->strict,
                                .unseen = options->action == ACTION_CHECK};
    enum exit_status status = session_choose(session, &plan, why);
    if (status == STATUS_OK) {
        char path[PATH_MAX];
        struct level_bundle bundle = {0};
        snprintf(path, sizeof path, "%s", map ? map : "");
        status = session_start(session, &plan, path, &bundle, why);
        free(bundle.bytes);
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
#ifdef M_TRIM_THRESHOLD
        malloc_trim(0); // or the holes that levels leave in the heap add up to 2 MB
#endif
    }
    module_close(&session->module);
    *session = (struct session){0};
}
