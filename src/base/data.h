/* Where the program finds its fonts and templates, and what it takes to be the time. */
#pragma once

#include "base/error.h"

/* For systems with no /proc: how the program was called. */
void data_set_program(const char *argv0);

/* The path of "fonts/..." or "templates/...". NULL if the program's data cannot be found. */
char *data_path(const char *relative, GError **error);

/* The names in such a folder that end in `suffix`, without it, sorted. Never NULL. */
char **data_list(const char *folder, const char *suffix);

/* Now in UTC, or SOURCE_DATE_EPOCH if that is set. */
GDateTime *data_now(void);
