/* The fonts and templates that come with the program. */
#pragma once

#include "base/context.h"

/* The path of "fonts/..." or "templates/...". NULL if the host has no data folder. */
char *data_path(const char *relative, Context *context);

/* The text of such a file. */
char *data_read(const char *relative, Context *context);

/* The names in such a folder that end in `suffix`, without it, sorted. */
char **data_list(const char *folder, const char *suffix, Context *context);
