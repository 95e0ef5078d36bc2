#include "engine/world/level.h"

#include <stdlib.h>
#include <string.h>

#include "engine/world/cub_grid.h"
#include "engine/world/cub_header.h"
#include "engine/world/cub_images.h"
#include "engine/world/design_reader.h"
#include "engine/world/survey.h"

static struct span text_of(const struct level_source *source)
{
    return (struct span){source->text, source->text + source->size};
}

bool level_is_designed(const struct level_source *source)
{
    struct span text = span_without_byte_order_mark(text_of(source)), line;
    do {
        line = span_trim(span_take_line(&text));
    } while (!span_is_empty(text) && (span_is_empty(line) || *line.at == '#'));
    return span_is(span_take_word(&line), "WARREN") && span_take_number(&line) >= 0;
}

static void read_scene(struct level *level, struct span text, const struct game_files *files,
                       struct findings *findings)
{
    if (span_is_empty(text)) {
        findings_add(findings, REFUSAL, CAUSE_NO_MAP, text.at, "the file is empty");
        return;
    }
    const char *nul = memchr(text.at, '\0', span_size(text));
    if (nul) {
        findings_add(findings, REFUSAL, CAUSE_NO_MAP, nul,
                     "a zero byte: the file is UTF-16, or not text at all; save it as UTF-8");
        return;
    }
    text = span_without_byte_order_mark(text);
    if (level_is_designed(findings->source)) {
        design_read(level, text, files, findings);
        return;
    }
    struct cub_header header;
    cub_header_read(&header, text, findings);
    level->wished_width = header.settings[KEY_RESOLUTION].width;
    level->wished_height = header.settings[KEY_RESOLUTION].height;
    bool has_doors = cub_grid_read(level, &header, findings);
    cub_images_read(level, &header, has_doors, findings);
}

bool level_load(struct level *level, const struct level_source *source,
                const struct game_files *files)
{
    struct findings findings = {.source = source};
    *level = (struct level){0};
    read_scene(level, text_of(source), files, &findings);
    bool playable = findings_finish(&findings);
    if (!playable) {
        level_free(level);
    }
    return playable;
}

void level_free_images(struct level *level)
{
    for (int i = 0; i < LEVEL_IMAGE_COUNT; i++) {
        image_free(&level->images[i]);
    }
}

void level_free(struct level *level)
{
    level_free_images(level);
    design_free(level->design, &level->grid);
    survey_free_grid(&level->grid);
    free(level->sprites);
    *level = (struct level){0};
}
