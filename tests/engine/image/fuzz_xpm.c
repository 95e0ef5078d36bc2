#include "engine/image/xpm.h"
#include "tests/engine/image/fuzz_image.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_image(data, size, xpm_measure, xpm_decode);
}
