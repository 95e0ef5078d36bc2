#include "port/level_file.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "port/image_file.h"
#include "port/level_file_findings.h"
#include "port/map_list.h"
#include "port/regular_file.h"

struct level_file {
    char *path;
    char *text;
    struct level_source source; // has no text if the file was refused
    struct finding_list findings;
    char refusal[NAME_MAX + 2 * FINDING_TEXT_SIZE];
};

// Scenes name their images from the folder that their own game starts in, which is mostly a parent
// of theirs.
static bool find_above(const char *scene, const char *name, char path[PATH_MAX])
{
    const char *slash = strrchr(scene, '/');
    snprintf(path, PATH_MAX, "%.*s.", slash ? (int)(slash + 1 - scene) : 0, scene);
    char folder[PATH_MAX];
    if (!realpath(path, folder)) {
        return false;
    }
    for (char *end = folder + strlen(folder); end; end = strrchr(folder, '/')) {
        *end = '\0';
        if (snprintf(path, PATH_MAX, "%s/%s", folder, name) < PATH_MAX && access(path, F_OK) == 0) {
            return true;
        }
    }
    return false;
}

// A scene that is a link is looked round first from where the link is, as its author's program
// would, and then from where it leads.
bool level_file_find_image(const struct level_file *file, const char *name, char path[PATH_MAX])
{
    if (name[0] == '/') {
        return snprintf(path, PATH_MAX, "%s", name) < PATH_MAX && access(path, F_OK) == 0;
    }
    char target[PATH_MAX];
    return find_above(file->path, name, path) ||
           (realpath(file->path, target) && find_above(target, name, path));
}

static enum image_status not_found(const char *name, char *why)
{
    const char *hint = " in the scene's folder or any folder above it";
    if (strchr(name, '\\')) {
        hint = "; write / between folders, not \\";
    } else if (name[0] == '"' || name[0] == '\'') {
        hint = "; write the path without quotes";
    } else if (name[0] == '/') {
        hint = "";
    }
    snprintf(why, FINDING_TEXT_SIZE, "there is no such file%s", hint);
    return IMAGE_MISSING;
}

static enum image_status measure_image(void *context, const char *name, struct image *image,
                                       char *why)
{
    char path[PATH_MAX];
    return level_file_find_image(context, name, path) ? image_file_measure(path, image, why)
                                                      : not_found(name, why);
}

static enum image_status read_image(void *context, const char *name, const struct image *image,
                                    char *why)
{
    char path[PATH_MAX];
    return level_file_find_image(context, name, path) ? image_file_read(path, image, why)
                                                      : not_found(name, why);
}

static void report(void *context, const struct finding *finding)
{
    struct level_file *file = context;
    finding_list_add(&file->findings, finding);
}

static void read_text(struct level_file *file)
{
    struct regular_file opened;
    const char *fault = regular_file_open(&opened, file->path);
    if (!fault && !map_has_suffix(file->path)) {
        fault = "its name does not end in .cub";
    }
    struct finding refusal = {.refusal = true, .cause = "no-map"};
    size_t size = opened.size;
    if (!fault && size > LEVEL_TEXT_SIZE_MAX) {
        refusal.cause = "too-large";
        snprintf(refusal.text, sizeof refusal.text, "the scene is larger than %d MiB",
                 LEVEL_TEXT_SIZE_MAX >> 20);
        report(file, &refusal);
    } else if (fault || (fault = regular_file_read(&opened, &file->text, &size)) != NULL) {
        snprintf(refusal.text, sizeof refusal.text, "cannot read the scene: %s", fault);
        report(file, &refusal);
    } else {
        file->source.text = file->text;
        file->source.size = size;
        file->findings.text = (struct span){file->text, file->text + size};
    }
    regular_file_close(&opened);
}

struct level_file *level_file_open(const char *path, bool strict)
{
    struct level_file *file = calloc(1, sizeof *file);
    if (!file || !(file->path = strdup(path))) {
        free(file);
        return NULL;
    }
    file->source = (struct level_source){.strict = strict,
                                         .context = file,
                                         .report = report,
                                         .measure_image = measure_image,
                                         .read_image = read_image};
    file->findings = (struct finding_list){.path = file->path, .text = {file->path, file->path}};
    read_text(file);
    return file;
}

void level_file_close(struct level_file *file)
{
    if (file) {
        finding_list_free(&file->findings);
        free(file->text);
        free(file->path);
        free(file);
    }
}

const struct level_source *level_file_source(struct level_file *file)
{
    return file->source.text ? &file->source : NULL;
}

void level_file_print_findings(const struct level_file *file, FILE *stream)
{
    // stderr has no buffer, and would take a system call for each character.
    char *text = NULL;
    size_t size = 0;
    FILE *buffer = open_memstream(&text, &size);
    finding_list_print(&file->findings, buffer ? buffer : stream);
    if (buffer && fclose(buffer) == 0) {
        fwrite(text, 1, size, stream);
    }
    free(text);
}

const char *level_file_refusal(struct level_file *file)
{
    FILE *stream = fmemopen(file->refusal, sizeof file->refusal - 1, "w");
    if (stream) {
        finding_list_print_first_refusal(&file->findings, stream);
        fclose(stream);
    }
    return file->refusal;
}
