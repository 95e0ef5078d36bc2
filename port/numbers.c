#include "port/numbers.h"

#include <stdlib.h>

bool numbers_parse_integer(const char *text, long long low, long long high, long long *value)
{
    char *end;
    long long number = strtoll(text, &end, 10);
    if (end == text || *end || number < low || number > high) {
        return false;
    }
    *value = number;
    return true;
}
