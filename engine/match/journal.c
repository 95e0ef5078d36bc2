#include "engine/match/journal.h"

#include <string.h>

#include "engine/maths/integer.h"

void journal_add(struct journal *journal, struct command *command)
{
    if (journal->count == COUNT_OF(journal->commands)) {
        journal->count -= TICKS_PER_SECOND;
        memmove(journal->commands, journal->commands + TICKS_PER_SECOND,
                journal->count * sizeof *command);
    }
    command->sequence = journal->next_sequence++;
    journal->commands[journal->count++] = *command;
    journal->unconfirmed++;
}

void journal_confirm(struct journal *journal, uint32_t sequence)
{
    uint32_t lacking = journal->next_sequence - (sequence + 1);
    if (lacking <= (uint32_t)journal->count) {
        journal->unconfirmed = (int)lacking;
    } else {
        journal_forget(journal);
        journal->next_sequence = sequence + 1;
    }
}

void journal_forget(struct journal *journal)
{
    journal->count = journal->unconfirmed = 0;
}
