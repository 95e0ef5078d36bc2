#include "port/solo.h"

#include <stdio.h>
#include <string.h>

#include "hal/clock.h"

enum exit_status solo_open(struct solo *solo, const struct options *options, const char *map,
                           char why[SESSION_WHY_SIZE])
{
    struct session session;
    enum exit_status status = session_open(&session, options, map, why);
    if (status == STATUS_OK) {
        solo_close(solo);
        memset(solo, 0, sizeof *solo);
        solo->session = session;
        snprintf(solo->map, sizeof solo->map, "%s", map);
        solo->player = sequencer_join(&solo->sequencer);
        pace_start(&solo->pace, clock_now());
    }
    return status;
}

void solo_close(struct solo *solo)
{
    session_close(&solo->session);
}

bool solo_is_over(const struct solo *solo, const struct options *options)
{
    return options->has_until && solo->sequencer.tick >= options->until;
}

static struct command blank_command(const struct solo *solo)
{
    return (struct command){
        .sequence = solo->commands_sent, .seen_tick = solo->sequencer.tick, .player = solo->player};
}

// A bot's commands rest on the state alone, so that frames leave no mark on its match.
void solo_advance(struct solo *solo, const struct options *options, struct controls *controls,
                  int64_t now)
{
    for (int due = pace_advance(&solo->pace, now); due > 0 && !solo_is_over(solo, options); due--) {
        struct command command = blank_command(solo);
        if (options->bot) {
            solo->session.rules->bot(solo->session.game,
                                     &(struct game_view){.player = solo->player}, &command);
        } else {
            controls_take(controls, &command);
            forming_finish(&solo->forming, &command);
        }
        solo->commands_sent += sequencer_submit(&solo->sequencer, &command);
        struct tick tick = sequencer_next_tick(&solo->sequencer);
        solo->session.rules->step(solo->session.game, &tick);
    }
}

void solo_draw(struct solo *solo, const struct options *options, struct controls *controls,
               const struct canvas *canvas)
{
    struct game_view view = {.player = solo->player,
                             .forming = blank_command(solo),
                             .fraction = pace_fraction(&solo->pace),
                             .bare = options->no_overlay};
    if (options->bot) {
        solo->session.rules->bot(solo->session.game, &view, &view.forming);
    } else {
        controls_peek(controls, &view.forming);
        forming_show(&solo->forming, &view.forming);
    }
    solo->session.rules->draw(solo->session.game, &view, canvas);
}
