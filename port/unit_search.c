#include "port/unit_search.h"

#include "hal/clock.h"

#define REDIAL_TIME (INT64_C(100) * NS_PER_MS)
#define PROBE_TIME (INT64_C(500) * NS_PER_MS)
#define ATTEMPT_TIME (INT64_C(2500) * NS_PER_MS)
// When a network comes back, every unit on it may have been hosting alone. The old relay gets this
// long to answer before they settle for each other.
#define HESITATION (INT64_C(2) * NS_PER_SECOND)

enum verdict { UNDECIDED, JOIN_IT, PASS_IT_BY };

int search_rank(const struct replica *replica)
{
    const struct roster *roster = &replica->roster;
    // One that has no state would begin the level afresh, so it goes after everybody.
    int before = replica->has_state || replica->carries_over ? replica->slot : PLAYERS_MAX;
    int rank = 0;
    for (int slot = 0; slot < before; slot++) {
        rank += roster->members[slot].state == MEMBER_HERE && slot != roster->identity.host &&
                slot != replica->slot;
    }
    return rank;
}

int64_t search_wait_end(const struct unit_link *link)
{
    return link->lost_at + (link->host_left ? 0 : link->succession.wait);
}

static enum verdict judge(const struct unit_link *link, int index, const struct message *first,
                          int64_t now)
{
    const struct replica *replica = link->replica;
    const struct match_identity *there = &first->identity;
    const struct dial *dial = &link->dials[index];
    if (first->type != MESSAGE_GREETING || there->id != replica->roster.identity.id) {
        return PASS_IT_BY;
    }
    if (there->host == replica->slot) {
        return link->relay && index == DIAL_RELAY ? JOIN_IT : PASS_IT_BY;
    }
    // The key that is shared with one member must not be shown to another who poses as it.
    if (index < PLAYERS_MAX && (there->host == NO_SLOT ||
                                replica->roster.members[there->host].address != dial->to.address)) {
        return PASS_IT_BY;
    }
    if (!there->provisional) {
        return JOIN_IT;
    }
    if (!link->relay) { // a brief dropout must not end in following one who was only cut off
        return now >= search_wait_end(link) ? JOIN_IT : PASS_IT_BY;
    }
    if (there->host > replica->slot) {
        return PASS_IT_BY;
    }
    return now - dial->greeted_at >= HESITATION ? JOIN_IT : UNDECIDED;
}

static enum verdict hear(struct unit_link *link, int index, int64_t now)
{
    struct dial *dial = &link->dials[index];
    uint8_t bytes[FRAME_SIZE_MAX];
    struct message first;
    int count = socket_peek(dial->fd, bytes, sizeof bytes);
    if (count < 0) {
        link->dial_error = count;
        return PASS_IT_BY;
    }
    int size = message_read(bytes, count, &first);
    if (size == 0) {
        return now < dial->deadline ? UNDECIDED : PASS_IT_BY;
    }
    if (link->replica->slot == NO_SLOT) {
        return JOIN_IT; // the replica will tell the player of a refusal
    }
    dial->greeted_at = dial->greeted_at ? dial->greeted_at : now;
    return size < 0 ? PASS_IT_BY : judge(link, index, &first, now);
}

static bool is_worth_dialling(struct unit_link *link, int index)
{
    const struct replica *replica = link->replica;
    struct dial *dial = &link->dials[index];
    if (index == DIAL_RELAY) {
        return link->fd < 0;
    }
    if (replica->slot == NO_SLOT || (link->relay && !link->provisional)) {
        return false;
    }
    if (index >= PLAYERS_MAX) {
        return dial->to.port != 0;
    }
    // A roster is somebody else's word, and must not send this unit knocking all over the internet.
    const struct member *member = &replica->roster.members[index];
    dial->to = (struct endpoint){member->address, member->port};
    return member->state != MEMBER_NONE && member->port != 0 && index != replica->slot &&
           link_options_admit(link->options, member->address);
}

int search_step(struct unit_link *link, int64_t now)
{
    // From the end, so that the old relay comes before any successor.
    for (int index = DIALS - 1; index >= 0; index--) {
        struct dial *dial = &link->dials[index];
        int64_t later = now + (link->fd < 0 ? REDIAL_TIME : PROBE_TIME);
        if (dial->fd < 0 && now >= dial->deadline) {
            dial->deadline = later;
            if (is_worth_dialling(link, index)) {
                int fd = socket_connect(dial->to, link->options->bind);
                link->dial_error = fd < 0 ? fd : link->dial_error;
                *dial = (struct dial){dial->to, fd, fd < 0 ? later : now + ATTEMPT_TIME, 0};
            }
        }
        enum verdict verdict = dial->fd < 0 ? UNDECIDED : hear(link, index, now);
        if (verdict == JOIN_IT) {
            return index;
        }
        if (verdict == PASS_IT_BY) {
            socket_close(&dial->fd);
            dial->deadline = later;
        }
    }
    return -1;
}

void search_stop(struct unit_link *link)
{
    for (int index = 0; index < DIALS; index++) {
        socket_close(&link->dials[index].fd);
    }
}
