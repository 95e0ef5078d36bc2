// What a program sees of tools/instruction_counter.c.
#pragma once

// Each read of this descriptor gives a uint64_t: how many instructions have run so far.
enum { INSTRUCTION_COUNTER_FD = 700 };
