/* All that the program prints. Results go to standard output, and the rest to standard error. */
#pragma once

#include "base/error.h"

/* Starts listening for warnings, notes and progress. */
void console_start(void);

/* Prints the text and empties it. */
bool console_print(GString *text, GError **error);

/* A line on standard error, after the program's name. */
void console_say(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Prints the notes gathered so far, and flushes. */
bool console_finish(GError **error);
