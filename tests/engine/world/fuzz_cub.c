// Loads any bytes as a scene, and prints what was found.
#include <stdio.h>
#include <stdlib.h>

#include "port/level_file_findings.h"
#include "tests/support/fuzz.h"
#include "tests/support/memory_level.h"

static void check_printing(const struct memory_level *result, struct span text)
{
    struct finding_list list = {.path = "fuzz.cub", .text = text};
    for (int i = 0; i < result->finding_count && i < MEMORY_LEVEL_FINDINGS_KEPT; i++) {
        finding_list_add(&list, &result->findings[i]);
    }
    char *printed = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&printed, &size);
    finding_list_print(&list, stream);
    fclose(stream);
    for (size_t i = 0; i < size; i++) {
        if (printed[i] != '\n' && (printed[i] < ' ' || printed[i] > '~')) {
            abort();
        }
    }
    free(printed);
    finding_list_free(&list);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = (const char *)data;
    struct memory_level result;
    memory_level_load(&result, text, size, size % 2);
    check_printing(&result, (struct span){text, text + size});
    level_free(&result.level);
    return 0;
}
