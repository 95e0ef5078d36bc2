#include "port/printable.h"

#include <locale.h>
#include <pthread.h>
#include <string.h>
#include <wchar.h>

// Loading it is slow, so that waits for the first character outside ASCII.
static pthread_once_t locale_loaded = PTHREAD_ONCE_INIT;
static locale_t users_locale;

static void load_locale(void)
{
    users_locale = newlocale(LC_CTYPE_MASK, "", (locale_t)0);
}

// Of the first character, whose bytes it counts in `size`. Not positive if it cannot be shown.
static int width_of(struct span text, size_t *size)
{
    *size = 1;
    if ((unsigned char)*text.at < 0x80) {
        return *text.at >= ' ' && *text.at <= '~';
    }
    pthread_once(&locale_loaded, load_locale);
    locale_t before = uselocale(users_locale);
    wchar_t character = 0;
    size_t used = mbrtowc(&character, text.at, span_size(text), &(mbstate_t){0});
    int width = wcwidth(character);
    uselocale(before);
    *size = character ? used : 1;
    return width;
}

int printable_write(struct span text, FILE *stream)
{
    int columns = 0;
    while (!span_is_empty(text)) {
        size_t size;
        // Marks of no width go too, since some of them reverse the rest of the line.
        int width = width_of(text, &size);
        if (width > 0) {
            fwrite(text.at, 1, size, stream);
        } else {
            fputc(*text.at == '\t' ? ' ' : '?', stream);
        }
        text.at += size;
        columns += width > 0 ? width : 1;
    }
    return columns;
}

void printable_write_string(const char *text, FILE *stream)
{
    printable_write(span_of(text), stream);
}
