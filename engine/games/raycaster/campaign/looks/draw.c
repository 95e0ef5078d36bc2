// Puts one frame of the campaign together.
#include "engine/games/raycaster/campaign/looks/viewer.h"

enum {
    DOTS_LEAST = 240,
    DIMMED_FADE = 72, // behind a screen: it costs nothing, and lamps still shine
    DRIFT = ANGLE_QUARTER / 14,
    DRIFT_PER_TICK = ANGLE_QUARTER / (6 * TICKS_PER_SECOND)
};

// Switches show their state, and a secret wall keeps its texture wherever it has been pushed.
static void follow_layout(const struct viewer *viewer)
{
    struct campaign_looks *looks = viewer->looks;
    struct decor *decor = viewer->game->looks.decor;
    looks->layout = viewer->campaign->layout;
    looks->pushed_count = 0;
    decor_follow_grid(decor);
    for (int i = 0; i < viewer->design->fixture_count; i++) {
        const struct fixture *fixture = &viewer->design->fixtures[i];
        const struct mechanism *mechanism = &viewer->campaign->mechanisms[i];
        const struct wall_def *wall =
            design_wall(viewer->design, &viewer->game->level.grid, fixture->x, fixture->y);
        if (fixture->secret && mechanism->moving) {
            looks->pushed[looks->pushed_count].wall = decor_wall(wall, false);
            looks->pushed_fixtures[looks->pushed_count++] = i;
        } else if (fixture->secret) {
            struct point at = campaign_secret_at(viewer->game, i);
            decor_set_wall(decor, fixed_floor(at.x), fixed_floor(at.y), decor_wall(wall, false));
        } else if (wall->use == WALL_SWITCH || wall->use == WALL_EXIT) {
            decor_set_wall(decor, fixture->x, fixture->y, decor_wall(wall, mechanism->used));
        }
    }
}

static void dress(const struct viewer *viewer)
{
    struct campaign_looks *looks = viewer->looks;
    struct dressing *dressing = &viewer->game->looks.decor->dressing;
    if (looks->layout != viewer->campaign->layout) {
        follow_layout(viewer);
    }
    for (int i = 0; i < looks->pushed_count; i++) {
        looks->pushed[i].corner = campaign_secret_at(viewer->game, looks->pushed_fixtures[i]);
    }
    dressing->pushed = looks->pushed;
    dressing->pushed_count = looks->pushed_count;
}

static void dim_the_view(const struct viewer *viewer)
{
    viewer->game->looks.decor->dressing.fade = DIMMED_FADE;
}

static void draw_play(const struct viewer *viewer, const struct canvas *canvas)
{
    const struct hero *self = &viewer->self;
    if (self->kit.health == 0) {
        dim_the_view(viewer);
    } else if (self->body.shows_map) {
        automap_draw(viewer);
    } else {
        hand_draw(viewer, canvas);
        feedback_draw_aim(viewer);
    }
    feedback_draw_pain(viewer);
    status_draw(viewer);
    pack_draw(viewer, feedback_draw_news(viewer));
}

// The HUD has pictures among its text, so it grows in the same steps as they can.
static struct sheet begin_sheet(struct overlay *overlay, const struct game_view *view,
                                const struct canvas *canvas)
{
    int width = canvas_picture_width(canvas), height = canvas_picture_height(canvas);
    int zoom = int_max(int_min(width, height) / DOTS_LEAST, 1);
    struct rect whole = {0, 0, int_divide_up(width, zoom), int_divide_up(height, zoom)};
    return (struct sheet){overlay, zoom, whole, whole, view->keyboard};
}

void campaign_draw(struct game *game, const struct game_view *view, const struct canvas *canvas)
{
    const struct campaign *campaign = game->campaign;
    struct viewer viewer = {.game = game,
                            .campaign = campaign,
                            .design = game->level.design,
                            .looks = game->looks.campaign,
                            .view = view,
                            .self = campaign_predict(game, view),
                            .sheet = begin_sheet(&game->looks.overlay, view, canvas)};
    bool playing = campaign->phase == PHASE_PLAYING;
    viewer.eye = viewer.self.body.pose;
    if (!playing && !view->bare) {
        component swing = angle_direction((angle)campaign->phase_ticks * DRIFT_PER_TICK).y;
        viewer.eye.heading += (angle)unit_scale(DRIFT, swing);
        if (campaign->phase == PHASE_TALLY) { // from the exit, back over the level
            viewer.eye.heading += 2 * ANGLE_QUARTER;
        }
        dim_the_view(&viewer);
    }
    dress(&viewer);
    looks_show_doors(game, (struct moment){0, playing ? view->lag : 0});
    looks_flash(&game->looks, playing ? hand_flash(&viewer.self) : 0);
    cast_add_sprites(&viewer);
    if (!view->bare && playing) {
        draw_play(&viewer, canvas);
    } else if (!view->bare) {
        screens_draw(&viewer);
    }
    looks_render(game, viewer.eye, canvas);
}
