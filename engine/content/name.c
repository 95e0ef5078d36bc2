#include "engine/content/name.h"

#include <string.h>

bool name_part_copy(char part[NAME_PART_MAX + 1], struct span text)
{
    if (span_is_empty(text) || span_size(text) > NAME_PART_MAX || !span_is_name(text)) {
        return false;
    }
    for (; !span_is_empty(text); text.at++) {
        *part++ = char_lower(*text.at);
    }
    *part = '\0';
    return true;
}

bool name_in_full(char full[NAME_FULL_SIZE], struct span text, const char *pack)
{
    const char *colon = memchr(text.at, ':', span_size(text));
    if (!name_part_copy(full, colon ? (struct span){text.at, colon} : span_of(pack))) {
        return false;
    }
    char *own = full + strlen(full);
    *own++ = ':';
    return name_part_copy(own, (struct span){colon ? colon + 1 : text.at, text.end});
}
