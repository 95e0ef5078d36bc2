// The layout that the campaign's screens share: a heading, a panel and a prompt, in a column in the
// middle of the picture. On a small picture, what there is no room for is left out.
#pragma once

#include "engine/games/raycaster/campaign/looks/viewer.h"

struct option {
    const char *title, *detail;
};

// Draws a prompt for `action` at the foot, once A will be heard. Returns the room above it.
struct sheet page_begin(const struct viewer *viewer, const char *action);

// Each of these takes its room from the top. `above` is a smaller line, and may be NULL.
void page_heading(const struct viewer *viewer, struct sheet *page, const char *above,
                  enum heading heading);
// Returns the inside of a panel that is up to `height` high there.
struct sheet page_panel(struct sheet *page, int height);
void page_options(struct sheet *page, const struct option *options, int count, int chosen);
// The lines appear one by one, and roll by if there are more than `lines_most`, or than fit.
void page_story(struct sheet *page, const char *text, int lines_most, int ticks);
// Of its panel, given room.
int page_story_height(const struct sheet *page, const char *text, int lines_most);
