// Draws on every kind of canvas for test_stores.py, which watches the buffers from new_scan_out().
// Prints how many bytes those have in all, and fails if a frame leaves one of them out.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/render/still.h"
#include "hal/cpu.h"
#include "tests/support/stage.h"
#include "tests/support/unit.h"

enum { PLAIN, TEXTURED, DRESSED, STILL, PICTURE_KINDS };

static void *new_scan_out(size_t size)
{
    return malloc(size);
}

static size_t draw(struct canvas canvas, int kind, uint64_t *seed)
{
    static struct overlay overlay;
    struct stage *stage = stage_new_random(seed, 12, random_below(seed, 12), 4, kind == PLAIN);
    if (kind == DRESSED) {
        stage_dress_randomly(stage, seed);
    }
    overlay_clear(&overlay);
    overlay_fill(&overlay, (struct rect){3, 5, 9, 4}, 0x80ff8040);
    canvas.overlay = random_below(seed, 2) ? NULL : &overlay;
    canvas.pitch = canvas.width * canvas_pixel_size(&canvas);
    const struct pose eye = stage_random_pose(stage, seed);

    const size_t size = (size_t)canvas.pitch * canvas.height;
    void *buffers[] = {new_scan_out(size), calloc(size, 1), memset(malloc(size), 0xff, size)};
    for (int i = 0; i < COUNT_OF(buffers); i++) {
        canvas.pixels = buffers[i];
        if (kind == STILL) {
            still_draw(&canvas, 0x102030);
        } else {
            renderer_draw(stage->renderer, &stage->scenery, eye, &canvas);
        }
    }
    assert_true(memcmp(buffers[1], buffers[2], size) == 0);
    for (int i = 0; i < COUNT_OF(buffers); i++) {
        free(buffers[i]);
    }
    stage_free(stage);
    return size;
}

int main(void)
{
    const enum kernel kernels[] = {KERNEL_PORTABLE, cpu_has_avx2() ? KERNEL_AVX2 : KERNEL_NEON};
    static const int sizes[][2] = {{288, 48}, {53, 35}, {80, 81}};
    uint64_t seed = 1;
    size_t total = 0;
    for (int way = 0; way < 32 * COUNT_OF(sizes); way++) {
        struct canvas canvas = {.width = sizes[way / 32][0],
                                .height = sizes[way / 32][1],
                                .kernel = kernels[way % 2],
                                .format = (enum pixel_format)(way / 2 % 2),
                                .rotation = (enum rotation)(way / 4 % 4),
                                .scale = 1 + way / 16 % 2 * (1 + way / 32)};
        for (int kind = 0; kind < PICTURE_KINDS; kind++) {
            total += draw(canvas, kind, &seed);
        }
    }
    printf("%zu\n", total);
}
