#include "engine/games/raycaster/campaign/generator/draft.h"

#include "engine/maths/scramble.h"

int draft_roll(struct draft *draft, int low, int high)
{
    draft->chance += UINT32_C(0x9e3779b9);
    return low + (int)(scramble(draft->chance) % (uint32_t)(high - low + 1));
}

bool draft_one_in(struct draft *draft, int count)
{
    return draft_roll(draft, 1, count) == 1;
}

struct place place_along(struct place from, int way, int distance)
{
    static const struct place steps[WAYS] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    struct place step = steps[way % WAYS];
    return (struct place){from.x + step.x * distance, from.y + step.y * distance};
}

struct rect place_surroundings(struct place place, int reach)
{
    return (struct rect){place.x - reach, place.y - reach, 2 * reach + 1, 2 * reach + 1};
}

static bool is_inside(struct place place)
{
    return place.x >= 0 && place.y >= 0 && place.x < DRAFT_SIDE && place.y < DRAFT_SIDE;
}

char draft_at(const struct draft *draft, struct place place)
{
    if (!is_inside(place)) {
        return MARK_ROCK;
    }
    return draft->cells[place.y][place.x];
}

void draft_put(struct draft *draft, struct place place, char mark)
{
    draft->cells[place.y][place.x] = mark;
}

void draft_fill(struct draft *draft, struct rect area, char mark)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            draft->cells[y][x] = mark;
        }
    }
}

bool draft_is_all(const struct draft *draft, struct rect area, char mark)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            if (!is_inside((struct place){x, y}) || draft->cells[y][x] != mark) {
                return false;
            }
        }
    }
    return true;
}

struct room *room_beside(struct draft *draft, const struct room *room, int way)
{
    struct place plot = place_along(room->plot, way, 1);
    for (int i = 0; i < draft->room_count; i++) {
        if (draft->rooms[i].plot.x == plot.x && draft->rooms[i].plot.y == plot.y) {
            return &draft->rooms[i];
        }
    }
    return NULL;
}

struct place room_wall(const struct room *room, int way)
{
    return place_along(room->centre, way, room->reach[way % 2] + 1);
}
