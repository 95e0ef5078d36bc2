// What was found out about the machine, as lines for its owner to read.
#pragma once

enum { FINDINGS_MAX = 96, FINDING_SIZE = 240 };

enum finding_kind {
    FINDING_HEADING,
    FINDING_FACT,
    FINDING_PROBLEM // says what is wrong, and the cure
};

struct finding {
    enum finding_kind kind;
    char text[FINDING_SIZE]; // printable ASCII, whatever a device calls itself
};

struct findings {
    int count;
    struct finding lines[FINDINGS_MAX];
};

// Lines past FINDINGS_MAX are left out.
__attribute__((format(printf, 3, 4))) void
findings_add(struct findings *findings, enum finding_kind kind, const char *format, ...);

// A problem: `path` could not be opened. A missing permission comes with the group to join.
void findings_add_unopened(struct findings *findings, const char *path, int error);
