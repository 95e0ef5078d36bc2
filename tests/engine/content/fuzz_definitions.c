// Loads any text as a mod's definitions. Whatever it is, the registry must load.
#include <stdlib.h>
#include <string.h>

#include "engine/content/content.h"
#include "tests/support/fuzz.h"
#include "tests/support/memory_packs.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size), why[FINDING_TEXT_SIZE];
    struct memory_file files[] = {MEMORY_BASE, {"mod", "mod.ini", text}, {0}};
    struct content *content = content_load(memory_packs(files), size % 2, why);
    if (!content || !content_named(content, CONTENT_ENEMY, "drone")) {
        abort();
    }
    content_free(content);
    free(text);
    return 0;
}
