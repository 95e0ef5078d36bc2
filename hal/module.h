// Loads a module: a shared object that exports getSignature() and entryPoint().
#pragma once

#include <stddef.h>

struct module {
    void *handle;
    const void *table; // what entryPoint() returned; it begins with an int, its interface version
    int signature;     // also of a file that was refused; 0 if it has none
};

// Returns 0, or -errno with the reason in `why`. `path` must hold a slash.
int module_open(struct module *module, const char *path, int signature, int version, char *why,
                size_t why_size);

// Accepts a zeroed module.
void module_close(struct module *module);
