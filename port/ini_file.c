#include "port/ini_file.h"

#include <ctype.h>
#include <errno.h>
#include <ini.h>
#include <string.h>
#include <unistd.h>

#include "engine/text/span.h"
#include "port/regular_file.h"

// As most distributions build it, inih joins an indented line to the one above, cuts a value at
// " ;" and splits a line of 200 bytes; only Debian's can be told otherwise at run time. So it is
// given each line unindented and short enough, and a value is taken from the line itself.
struct reading {
    char *rest;
    char *line;
    int line_number;
    bool tells_sections;
    void (*take)(void *context, const struct ini_entry *entry);
    void *context;
};

// Text that is pasted from a web page brings no-break spaces with it.
static char *skip_spaces(char *text)
{
    for (text += strspn(text, " \t"); strncmp(text, "\u00a0", 2) == 0;
         text += strspn(text, " \t")) {
        text += 2;
    }
    return text;
}

// inih tells of a section only along with a key in it.
static void take_section(const struct reading *reading)
{
    char *title = reading->line + 1, *end = strchr(title, ']');
    struct ini_entry entry = {.line = reading->line_number, .section = "", .value = title};
    if (end) {
        *end = '\0';
        entry.section = title;
        entry.value = end + 1;
    }
    reading->take(reading->context, &entry);
}

static char *give_line(char *buffer, int size, void *stream)
{
    struct reading *reading = stream;
    if (!*reading->rest) {
        return NULL;
    }
    reading->line = skip_spaces(reading->rest);
    char *end = reading->line + strcspn(reading->line, "\r\n");
    reading->rest = end + (strncmp(end, "\r\n", 2) == 0 ? 2 : *end != '\0');
    while (end > reading->line && isspace((unsigned char)end[-1])) {
        end--;
    }
    *end = '\0';
    reading->line_number++;
    snprintf(buffer, size - 1, "%s", reading->line);
    if (reading->tells_sections && reading->line[0] == '[') {
        take_section(reading);
    }
    return buffer;
}

static int take_entry(void *user, const char *section, const char *key, const char *cut_value)
{
    (void)cut_value;
    struct reading *reading = user;
    char *separator = strpbrk(reading->line, "=:");
    if (!separator) {
        return 0;
    }
    char *value = skip_spaces(separator + 1);
    reading->take(reading->context, &(struct ini_entry){reading->line_number, section, key, value});
    return 1;
}

// Returns NULL, or why not.
static const char *read_text(const char *path, char text[INI_FILE_SIZE_MAX + 1])
{
    struct regular_file file;
    const char *why = regular_file_open(&file, path);
    if (why) {
        return why;
    }
    size_t size = fread(text, 1, INI_FILE_SIZE_MAX, file.stream);
    text[size] = '\0';
    why = ferror(file.stream)             ? strerror(errno)
          : file.size > INI_FILE_SIZE_MAX ? "it is larger than 64 KB"
          : strlen(text) != size          ? "it is not UTF-8 text: save it as UTF-8"
                                          : NULL;
    regular_file_close(&file);
    return why;
}

static const char *parse(const char *path, struct reading reading, int *line)
{
    char text[INI_FILE_SIZE_MAX + 1];
    const char *why = read_text(path, text);
    *line = 0;
    if (why) {
        return why;
    }
    reading.rest = text + (span_without_byte_order_mark(span_of(text)).at - text);
    *line = ini_parse_stream(give_line, &reading, take_entry, &reading);
    return *line ? "expected `key = value`, `[section]` or a `#` comment" : NULL;
}

const char *ini_file_scan(const char *path,
                          void (*take)(void *context, const struct ini_entry *entry), void *context,
                          int *line)
{
    return parse(path, (struct reading){.tells_sections = true, .take = take, .context = context},
                 line);
}

bool ini_file_read(const char *path, void (*take)(void *context, const struct ini_entry *entry),
                   void *context, struct diagnosis *problems)
{
    if (access(path, F_OK) < 0 && errno == ENOENT) {
        return false;
    }
    int line;
    const char *why = parse(path, (struct reading){.take = take, .context = context}, &line);
    if (why && line) {
        diagnosis_add(problems, DIAGNOSIS_PROBLEM, "%s:%d: %s", path, line, why);
    } else if (why) {
        diagnosis_add(problems, DIAGNOSIS_PROBLEM, "cannot use %s: %s", path, why);
    }
    return true;
}
