// Apart from numbers.c, so that warren-relay needs no maths library.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "engine/world/grid.h"
#include "port/numbers.h"

bool numbers_parse_pose(const char *text, struct pose *pose)
{
    double parts[3];
    for (int i = 0; i < 3; i++) {
        char *end;
        parts[i] = strtod(text, &end);
        text = end == text ? NULL : end + strspn(end, ", \t\r\n");
        if (!text || !isfinite(parts[i]) || (i < 2 && text == end)) {
            return false;
        }
    }
    if (*text || fabs(parts[0]) > GRID_SIDE_MAX || fabs(parts[1]) > GRID_SIDE_MAX) {
        return false;
    }
    pose->at.x = (fixed)lround(parts[0] * FIXED_ONE);
    pose->at.y = (fixed)lround(parts[1] * FIXED_ONE);
    pose->heading = (angle)llround(fmod(parts[2], 360) / 90 * ANGLE_QUARTER);
    return true;
}
