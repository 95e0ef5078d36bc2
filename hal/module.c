#include "hal/module.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>

int module_open(struct module *module, const char *path, int signature, int version, char *why,
                size_t why_size)
{
    *module = (struct module){0};
    void *handle = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!handle) {
        snprintf(why, why_size, "%s", dlerror());
        return -ENOENT;
    }

    int (*get_signature)(void) = (int (*)(void))dlsym(handle, "getSignature");
    const void *(*entry_point)(void) = (const void *(*)(void))dlsym(handle, "entryPoint");
    if (!get_signature || !entry_point) {
        snprintf(why, why_size, "%s lacks getSignature() or entryPoint()", path);
        goto refuse;
    }
    module->signature = get_signature();
    if (module->signature != signature) {
        snprintf(why, why_size, "%s has signature %d, not %d", path, module->signature, signature);
        goto refuse;
    }
    const int *table = entry_point();
    if (!table || *table != version) {
        snprintf(why, why_size, "%s has interface version %d, not %d", path, table ? *table : 0,
                 version);
        goto refuse;
    }
    *module = (struct module){handle, table, signature};
    return 0;

refuse:
    dlclose(handle);
    return -ENOEXEC;
}

void module_close(struct module *module)
{
    if (module->handle) {
        dlclose(module->handle);
    }
    *module = (struct module){0};
}
