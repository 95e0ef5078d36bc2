// How long frames take, for the debug console.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { TIMINGS_TEXT_SIZE = 80 };

// Zeroed at first. Times are in nanoseconds.
struct timings {
    bool shown;
    char text[TIMINGS_TEXT_SIZE]; // of the last whole second of play; "" before that
    int64_t since, stepping, drawing, worst;
    int frames;
};

// Counts a frame that ended at `now`. Time in the menus is left out by timings_restart().
void timings_add(struct timings *timings, int64_t now, int64_t drawing);
void timings_restart(struct timings *timings, int64_t now);
