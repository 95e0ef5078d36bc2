#include "engine/match/playout.h"

#include "engine/match/command.h"
#include "engine/maths/integer.h"

enum {
    WINDOW = TICKS_PER_SECOND * FIXED_ONE,
    MARGIN = FIXED_ONE / 2,
    GENTLY = 8, // an eighth faster or slower
    // More in hand than jitter explains is the end of a stall. It is played at double speed,
    HURRY = 8 * FIXED_ONE,
    // or at once if that would take too long.
    SKIP_TICKS = TICKS_PER_SECOND / 2
};

void playout_start(struct playout *playout, int64_t now)
{
    *playout = (struct playout){.then = now, .least = HURRY};
}

static fixed ticks_passed(struct playout *playout, int64_t now)
{
    const int64_t second = 1000000000;
    int64_t passed = now - playout->then < second ? now - playout->then : second;
    playout->then = now;
    return (fixed)(passed * TICKS_PER_SECOND * FIXED_ONE / second);
}

static void review(struct playout *playout, fixed passed, fixed in_hand)
{
    playout->least = int_min(playout->least, in_hand - playout->surplus);
    playout->window += passed;
    if (playout->window >= WINDOW) {
        playout->surplus += playout->least - MARGIN;
        playout->window = 0;
        playout->least = HURRY;
    }
}

int playout_advance(struct playout *playout, int64_t now, int waiting)
{
    int skipped = waiting > SKIP_TICKS ? waiting - HURRY / FIXED_ONE : 0;
    fixed available = (waiting - skipped) * FIXED_ONE + playout->lag;
    fixed passed = ticks_passed(playout, now);

    fixed correction = int_clamp(playout->surplus, -passed / GENTLY, passed / GENTLY);
    playout->surplus -= correction;
    fixed step = passed + correction;
    step += int_clamp(available - step - HURRY, 0, passed);
    if (step >= available) {
        step = available;
        playout->surplus = int_min(playout->surplus, 0);
    }
    review(playout, passed, available - step);

    int played = int_divide_up(int_max(step - playout->lag, 0), FIXED_ONE);
    playout->lag += played * FIXED_ONE - step;
    return skipped + played;
}
