#include "hal/diagnosis.h"

#include <errno.h>
#include <grp.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

void diagnosis_add(struct diagnosis *diagnosis, enum diagnosis_kind kind, const char *format, ...)
{
    if (diagnosis->count == DIAGNOSIS_LINES_MAX) {
        return;
    }
    struct diagnosis_line *line = &diagnosis->lines[diagnosis->count++];
    line->kind = kind;

    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line->text, sizeof line->text, format, arguments);
    va_end(arguments);

    // A USB device chooses its own name, and these lines reach a terminal.
    for (char *at = line->text; *at; at++) {
        if (*at < ' ' || *at > '~') {
            *at = '?';
        }
    }
}

void diagnosis_add_unopened(struct diagnosis *diagnosis, const char *path, int error)
{
    struct stat node;
    if (error != EACCES || stat(path, &node)) {
        diagnosis_add(diagnosis, DIAGNOSIS_PROBLEM, "%s: %s", path, strerror(error));
        return;
    }
    const struct group *group = getgrgid(node.st_gid);
    if (group && node.st_gid != 0 && (node.st_mode & S_IRGRP)) {
        diagnosis_add(diagnosis, DIAGNOSIS_PROBLEM,
                      "No permission for %s. Run `sudo usermod -aG %s $USER` and log in again.",
                      path, group->gr_name);
    } else {
        diagnosis_add(diagnosis, DIAGNOSIS_PROBLEM,
                      "No permission for %s. Give it a group with a udev rule, or run as root.",
                      path);
    }
}
