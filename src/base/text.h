/* Text as people save it, and as they type it. */
#pragma once

#include "base/error.h"

/* Reads a file ("-" is standard input) as UTF-8 with "\n" line ends. UTF-16 and UTF-32 are
 * recognised; what is none of these is taken to be in `legacy`, or Windows-1252 if that is NULL. */
char *text_read(const char *path, size_t limit, const char *legacy, GError **error);

/* The same for bytes in hand, which it consumes. `name` is for messages. */
char *text_decode(GString *bytes, const char *name, const char *legacy, GError **error);

/* Cuts the next line off the text, in place. NULL at the end. */
char *text_next_line(char **text);

/* These work in place and return the new start. Trimming takes no-break and invisible spaces too.
 */
char *text_trim(char *text);
char *text_unquote(char *text);

/* Lower case, with hyphens for spaces and underscores: the form in which keys are compared. */
char *text_to_key(const char *text);

/* Enough of a user's text to know it by, safe to print. */
char *text_excerpt(const char *text);

/* The word of a NULL-ended list that was most likely meant, or NULL if none is close. */
const char *text_nearest(const char *word, const char *const *words);

/* The word's place in a NULL-ended list, whatever its case, or -1. */
int text_find(const char *word, const char *const *words);
