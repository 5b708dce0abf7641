/* Reading a text file in whatever encoding it was saved. */
#pragma once

#include "base/context.h"

/* Reads a file as UTF-8 with "\n" line ends. The path "-" is the host's input. A byte-order mark
 * may name UTF-16 or UTF-32. Anything else that is not UTF-8 is taken to be in `legacy`, or in
 * Windows-1252 if that is NULL. */
char *text_read(const char *path, size_t limit, const char *legacy, Context *context);

/* The same for bytes in hand, which it frees. `name` is for diagnostics. */
char *text_decode(GString *bytes, const char *name, const char *legacy, Context *context);

/* A file as it is, and what diagnostics call it. */
GString *bytes_read(const char *path, size_t limit, Context *context);
const char *input_name(const char *path);
