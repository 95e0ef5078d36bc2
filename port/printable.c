#include "port/printable.h"

#include <string.h>
#include <wchar.h>

int printable_write(struct span text, FILE *stream)
{
    int columns = 0;
    while (!span_is_empty(text)) {
        wchar_t character = 0;
        size_t size = mbrtowc(&character, text.at, span_size(text), &(mbstate_t){0});
        // Marks of no width go too, since some of them reverse the rest of the line.
        int width = wcwidth(character);
        if (width > 0) {
            fwrite(text.at, 1, size, stream);
        } else {
            fputc(character == L'\t' ? ' ' : '?', stream);
        }
        text.at += character ? size : 1;
        columns += width > 0 ? width : 1;
    }
    return columns;
}

void printable_write_string(const char *text, FILE *stream)
{
    printable_write(span_of(text), stream);
}
