#include "engine/games/blocks/hearing.h"

#include <string.h>

static const struct cue {
    const char *file;
    bool carries; // it is heard from the other player's well too
} CUES[EVENTS] = {
    [EVENT_COUNT_BEAT] = {"sounds/menu-move.wav", false},
    [EVENT_MOVE] = {"sounds/blocks/move.wav", false},
    [EVENT_TURN] = {"sounds/blocks/rotate.wav", false},
    [EVENT_HOLD] = {"sounds/blocks/hold.wav", false},
    [EVENT_DROP] = {"sounds/blocks/drop.wav", false},
    [EVENT_LOCK] = {"sounds/blocks/lock.wav", false},
    [EVENT_CLEAR] = {"sounds/blocks/clear.wav", true},
    [EVENT_CLEAR_FOUR] = {"sounds/blocks/clear-four.wav", true},
    [EVENT_WARNING] = {"sounds/blocks/warning.wav", false},
    [EVENT_RISE] = {"sounds/blocks/rise.wav", true},
    [EVENT_LEVEL] = {"sounds/blocks/level.wav", false},
};

enum { NEAR = SOUND_FULL, HALF_WAY = 110, FAR = 40 };

struct requests {
    struct sound_request *list;
    int count;
};

static void ask(struct requests *requests, enum sound_kind kind, const char *file, int left,
                int right)
{
    if (requests->count < SOUND_REQUESTS_MAX) {
        requests->list[requests->count++] = (struct sound_request){kind, file, left, right};
    }
}

static void hear_well(struct requests *requests, const struct heard_seat *heard,
                      const struct well *well, int seat, int own_seat)
{
    bool is_on_left = seat == (own_seat == 1);
    for (int event = 0; event < EVENTS; event++) {
        // A command that is still forming can be shown and then turn out otherwise. A count that
        // steps back for that reason is no news.
        bool is_new = (int8_t)(well->counts[event] - heard->counts[event]) > 0;
        if (is_new && seat == own_seat) {
            ask(requests, SOUND_EFFECT, CUES[event].file, NEAR, NEAR);
        } else if (is_new && (CUES[event].carries || own_seat == NO_SEAT)) {
            ask(requests, SOUND_EFFECT, CUES[event].file, is_on_left ? HALF_WAY : FAR,
                is_on_left ? FAR : HALF_WAY);
        }
    }
}

// A number that changes with anything that a seat's row of the set-up screen shows.
static int choices_of(const struct contest *contest, int index)
{
    const struct seat *seat = &contest->seats[index];
    return ((seat->player * 4 + seat->cursor) * 16 + seat->level) * 2 + contest->random_hole;
}

static void hear_setup(struct requests *requests, const struct hearing *before,
                       const struct contest *contest)
{
    for (int i = 0; i < SEATS; i++) {
        int wish = contest->seats[i].wish;
        if (wish != before->seats[i].wish) {
            ask(requests, SOUND_EFFECT, wish ? "sounds/menu-choose.wav" : "sounds/menu-back.wav",
                NEAR, NEAR);
            return;
        }
        if (choices_of(contest, i) != before->seats[i].choices) {
            ask(requests, SOUND_EFFECT, "sounds/menu-move.wav", NEAR, NEAR);
            return;
        }
    }
}

static void hear_changes(struct requests *requests, struct hearing *hearing,
                         const struct contest *contest, int own_seat)
{
    if (contest->phase == PHASE_SETUP) {
        hear_setup(requests, hearing, contest);
        return;
    }
    if (contest->phase == PHASE_RESULT && hearing->phase == PHASE_PLAY) {
        bool is_glad = own_seat == NO_SEAT || own_seat == contest->winner;
        ask(requests, SOUND_EFFECT, is_glad ? "sounds/blocks/win.wav" : "sounds/blocks/lose.wav",
            NEAR, NEAR);
    }
    for (int seat = 0; seat < contest_seat_count(contest); seat++) {
        if (contest->round != hearing->round) {
            memset(hearing->seats[seat].counts, 0, EVENTS);
        }
        hear_well(requests, &hearing->seats[seat], &contest->seats[seat].well, seat, own_seat);
    }
}

int hearing_listen(struct hearing *hearing, const struct contest *contest, int own_seat,
                   struct sound_request requests[SOUND_REQUESTS_MAX])
{
    struct requests asked = {requests, 0};
    if (contest->phase != PHASE_RESULT) {
        ask(&asked, SOUND_MUSIC, "music/blocks.wav", NEAR, NEAR);
    }
    if (hearing->has_begun) {
        hear_changes(&asked, hearing, contest, own_seat);
    }
    *hearing =
        (struct hearing){.has_begun = true, .round = contest->round, .phase = contest->phase};
    for (int i = 0; i < SEATS; i++) {
        memcpy(hearing->seats[i].counts, contest->seats[i].well.counts, EVENTS);
        hearing->seats[i].choices = choices_of(contest, i);
        hearing->seats[i].wish = contest->seats[i].wish;
    }
    return asked.count;
}
