#include "engine/image/xpm42.h"
#include "tests/engine/image/fuzz_image.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_image(data, size, xpm42_measure, xpm42_decode);
}
