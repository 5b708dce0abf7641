/* A publication as the text of STATE_FILE: one JSON object, with a line for each puzzle, place and
 * version. docs/publications.md has its form. */
#pragma once

#include "jobs/publication/model/publication.h"

enum { STATE_FORMAT = 1 };

/* `path` is for messages. The text need not end in a zero. */
Publication *state_read(GBytes *text, const char *path, Context *context);

void state_write(const Publication *publication, GString *out);
