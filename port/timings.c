#include "port/timings.h"

#include <stdio.h>

#include "hal/clock.h"

static double milliseconds(int64_t time, int count)
{
    return (double)time / count / NS_PER_MS;
}

void timings_restart(struct timings *timings, int64_t now)
{
    timings->since = now;
    timings->stepping = timings->drawing = timings->worst = timings->frames = 0;
}

void timings_add(struct timings *timings, int64_t now, int64_t drawing)
{
    timings->frames++;
    timings->drawing += drawing;
    timings->worst = drawing > timings->worst ? drawing : timings->worst;
    if (now - timings->since >= NS_PER_SECOND) {
        int frames = timings->frames;
        snprintf(timings->text, sizeof timings->text,
                 "%.0f fps\nstep %.2f ms\ndraw %.2f ms\nworst %.2f ms",
                 1000 / milliseconds(now - timings->since, frames),
                 milliseconds(timings->stepping, frames), milliseconds(timings->drawing, frames),
                 milliseconds(timings->worst, 1));
        timings_restart(timings, now);
    }
}
