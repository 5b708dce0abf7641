/* The lines of a book file or language file: `[heading]`, `key = value` and comments.
 *
 * Nothing in a value is special. A title may hold #, ; : or \, so a comment needs its own line. */
#pragma once

#include "base/error.h"

typedef struct {
    const char *origin; /* "file:line" */
    int number;
    char *heading; /* what stood between the brackets, or NULL */
    const char *key;
    char *value;
} KeyLine;

/* Gets each line that is not blank or a comment. Returns false, with the error set, to stop. */
typedef bool (*KeyLineReader)(void *context, KeyLine *line, GError **error);

/* Cuts up `text` in place. Errors, the reader's too, come out prefixed with file and line. */
bool keyfile_parse(char *text, const char *name, KeyLineReader read, void *context, GError **error);
