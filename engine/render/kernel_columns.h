// Spreads the faces that cast.c found over their columns. Part of kernel_all.h.
#pragma once

static void fill_columns(struct frame *frame, const struct stretch *given)
{
    const struct stretch stretch = *given;
    vec pitch = vec_ramp(stretch.pitch, stretch.pitch_step),
        u = vec_ramp(stretch.u, stretch.u_step);
    size_t x = stretch.x;
    do {
        vec column = vec_shift_right(vec_minimum(u, vec_splat((1 << U_BITS) - 1)),
                                     U_BITS - stretch.width_bits);
        vec start = vec_shift_left(column, stretch.height_bits + 1); // in bytes
        vec_store((uint32_t *)frame->wall_pitch + x, pitch);
        vec_store(frame->wall_step + x,
                  vec_shift_right(pitch, 32 - STEP_BITS - stretch.height_bits));
        vec_store_addresses(frame->wall_above + x, stretch.above, start);
        vec_store_addresses(frame->wall_below + x, stretch.below, start);
        pitch = vec_add(pitch, vec_splat((uint32_t)stretch.pitch_step * LANES));
        u = vec_add(u, vec_splat(stretch.u_step * LANES));
        x += LANES;
    } while (x < (size_t)stretch.x + stretch.count);

    for (int i = 0; frame->dressing && i < stretch.count; i += LANES) {
        vec light = vec_ramp(stretch.light + i * stretch.light_step, stretch.light_step);
        vec_store(frame->wall_dimmer + stretch.x + i,
                  vec_dimmer(vec_shift_right(light, STRETCH_BITS)));
    }
}

static void finish_columns(struct frame *frame)
{
    const int runs = int_divide_up(frame->width, RUN);
    for (int x = frame->width; x < runs * RUN; x++) {
        frame->wall_pitch[x] = frame->wall_pitch[x - 1];
        frame->wall_step[x] = frame->wall_step[x - 1];
        frame->wall_above[x] = frame->wall_above[x - 1];
        frame->wall_below[x] = frame->wall_below[x - 1];
    }
    for (int tile = 0; tile < runs * (RUN / TILE); tile++) {
        const int32_t *pitches = frame->wall_pitch + tile * TILE;
        int32_t nearest = INT32_MAX, farthest = 0;
        for (int i = 0; i < TILE; i++) {
            nearest = int_min(nearest, pitches[i]);
            farthest = int_max(farthest, pitches[i]);
        }
        frame->nearest_wall[tile] = nearest;
        frame->farthest_wall[tile] = farthest;
    }
    _Static_assert(RUN == 2 * TILE, "a run is two tiles");
    for (int run = 0; run < runs; run++) {
        frame->nearest[run] =
            int_min(frame->nearest_wall[2 * run], frame->nearest_wall[2 * run + 1]);
        frame->nearest_sprite[run] = INT32_MAX;
    }
}
