// What was found out about the machine, as lines for its owner to read.
#pragma once

enum { DIAGNOSIS_LINES_MAX = 96, DIAGNOSIS_LINE_SIZE = 240 };

enum diagnosis_kind {
    DIAGNOSIS_HEADING,
    DIAGNOSIS_FACT,
    DIAGNOSIS_PROBLEM // says what is wrong, and the cure
};

struct diagnosis_line {
    enum diagnosis_kind kind;
    char text[DIAGNOSIS_LINE_SIZE]; // printable ASCII, whatever a device calls itself
};

struct diagnosis {
    int count;
    struct diagnosis_line lines[DIAGNOSIS_LINES_MAX];
};

// Lines past DIAGNOSIS_LINES_MAX are left out.
__attribute__((format(printf, 3, 4))) void
diagnosis_add(struct diagnosis *diagnosis, enum diagnosis_kind kind, const char *format, ...);

// A problem: `path` could not be opened. A missing permission comes with the group to join.
void diagnosis_add_unopened(struct diagnosis *diagnosis, const char *path, int error);
