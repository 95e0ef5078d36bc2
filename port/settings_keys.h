// The meaning of each key of warren.ini and of a handheld's file.
#pragma once

#include "port/ini_file.h"
#include "port/settings.h"

// The value must not be empty. Returns NULL, or what is wrong, as words to follow the key. They
// never quote the value, which may be a password.
const char *settings_apply(struct settings *settings, const struct ini_entry *entry);

// Takes a matching pair of quotes off the ends, in place.
char *settings_unquote(char *text);
