// A unit's own commands: those that no tick has confirmed yet, which it predicts from, and a
// second or two of older ones, which a new host may turn out to lack.
#pragma once

#include <stdbool.h>

#include "engine/match/sequencer.h"

// Beyond this a player stands still: there is no sense in walking on unheard.
enum { JOURNAL_UNCONFIRMED_MAX = 3 * TICKS_PER_SECOND };

// Zeroed at first.
struct journal {
    uint32_t next_sequence;
    int count, unconfirmed; // the unconfirmed are the last of `commands`
    struct command commands[SEQUENCER_BACKLOG_MAX];
};

static inline const struct command *journal_unconfirmed(const struct journal *journal)
{
    return journal->commands + journal->count - journal->unconfirmed;
}

static inline bool journal_is_full(const struct journal *journal)
{
    return journal->unconfirmed >= JOURNAL_UNCONFIRMED_MAX;
}

// Gives the command its sequence number. The journal must not be full.
void journal_add(struct journal *journal, struct command *command);

// The state holds every command up to `sequence`, and no later one: this may go back as well as
// forward. If the journal cannot supply the rest, it forgets everything and counts on from there.
void journal_confirm(struct journal *journal, uint32_t sequence);

void journal_forget(struct journal *journal);
