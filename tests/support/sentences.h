/* Cutting the English of a move back into its sentences, by the lines of the language file. */
#pragma once

#include <glib.h>

typedef struct {
    const char *key;
    GMatchInfo *match;
    GPtrArray *parts; /* that have been asked for */
} Said;

/* The sentence that a text starts with, or NULL if it is none of a move's. Moves on past it. */
Said *said_next(const char **text);
/* Each "r1c2 and r1c3 cannot be 4" or "r1c2 is even" in a text, with parts cells, not and digits.
 */
GPtrArray *said_verdicts(const char *text);
/* What stands for a placeholder, or "". */
const char *said_part(const Said *said, const char *name);
void said_free(Said *said);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Said, said_free)
