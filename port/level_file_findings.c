#include "port/level_file_findings.h"

#include <stdlib.h>
#include <string.h>

#include "port/printable.h"

// Of a long line, this many bytes are quoted on each side of the fault.
enum { QUOTED_REACH = 60 };

// Moves only forward, so that placing all findings takes one pass over the text.
struct place {
    struct span line, rest;
    const char *at;
    int line_number, column; // from 1; a column is a character of UTF-8
};

void finding_list_add(struct finding_list *list, const struct finding *finding)
{
    if (list->count == list->capacity) {
        int capacity = list->capacity * 2 + 16;
        struct finding *items = realloc(list->items, (size_t)capacity * sizeof *items);
        if (!items) {
            return;
        }
        list->items = items;
        list->capacity = capacity;
    }
    list->items[list->count++] = *finding;
}

void finding_list_free(struct finding_list *list)
{
    free(list->items);
    *list = (struct finding_list){0};
}

static void next_line(struct place *place)
{
    place->line = span_take_line(&place->rest);
    place->at = place->line.at;
    place->line_number++;
    place->column = 1;
}

static struct place first_place(const struct finding_list *list)
{
    struct place place = {.rest = span_without_byte_order_mark(list->text)};
    next_line(&place);
    return place;
}

// The end of the text counts as the end of its last line.
static void advance(struct place *place, const char *to)
{
    while (to >= place->rest.at && !span_is_empty(place->rest)) {
        next_line(place);
    }
    for (; place->at < to && place->at < place->line.end; place->at++) {
        place->column += !char_continues(*place->at);
    }
}

static void print_message(const char *path, const struct place *place,
                          const struct finding *finding, FILE *stream)
{
    printable_write_string(path, stream);
    fprintf(stream, ":%d:%d: %s", place->line_number, place->column,
            finding->refusal ? "" : "warning: ");
    printable_write_string(finding->text, stream);
    fprintf(stream, " [%s]", finding->cause);
}

static void print_quote(const struct place *place, FILE *stream)
{
    struct span before = {place->line.at, place->at}, after = {place->at, place->line.end};
    bool cut_before = span_size(before) > QUOTED_REACH, cut_after = span_size(after) > QUOTED_REACH;
    before.at = cut_before ? before.end - QUOTED_REACH : before.at;
    after.end = cut_after ? after.at + QUOTED_REACH : after.end;

    int indent = fprintf(stream, "    %s", cut_before ? "..." : "");
    indent += printable_write(before, stream);
    printable_write(after, stream);
    fprintf(stream, "%s\n%*s^\n", cut_after ? "..." : "", indent, "");
}

static int compare_findings(const void *first, const void *second)
{
    const struct finding *a = first, *b = second;
    if (a->refusal != b->refusal) {
        return a->refusal - b->refusal;
    }
    if (a->offset != b->offset) {
        return a->offset < b->offset ? -1 : 1;
    }
    return strcmp(a->text, b->text); // qsort is not stable
}

// Returns how many are warnings.
static int sort(const struct finding_list *list)
{
    if (list->count > 0) {
        qsort(list->items, (size_t)list->count, sizeof *list->items, compare_findings);
    }
    int warnings = 0;
    while (warnings < list->count && !list->items[warnings].refusal) {
        warnings++;
    }
    return warnings;
}

void finding_list_print(const struct finding_list *list, FILE *stream)
{
    int warnings = sort(list);
    struct place place = first_place(list);
    for (int i = 0; i < list->count; i++) {
        if (i == warnings) {
            fputs("Error\n", stream);
            place = first_place(list);
        }
        advance(&place, list->text.at + list->items[i].offset);
        print_message(list->path, &place, &list->items[i], stream);
        fputc('\n', stream);
        if (!span_is_empty(place.line)) {
            print_quote(&place, stream);
        }
    }
}

void finding_list_print_first_refusal(const struct finding_list *list, FILE *stream)
{
    int first = sort(list);
    if (first < list->count) {
        struct place place = first_place(list);
        advance(&place, list->text.at + list->items[first].offset);
        const char *slash = strrchr(list->path, '/');
        print_message(slash ? slash + 1 : list->path, &place, &list->items[first], stream);
    }
}
