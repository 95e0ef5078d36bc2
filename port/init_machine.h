// What a card image's first program does to the machine. Failures are told on the console, and the
// boot goes on: a unit that lacks a driver or its card can still be played.
#pragma once

// Mounts the kernel's file systems and the card, and loads the drivers that the first frame needs.
void init_machine_start(void);

// Leaves the card clean, so that the next boot has no journal to replay. `how` is for reboot(2).
void init_machine_stop(int how);
