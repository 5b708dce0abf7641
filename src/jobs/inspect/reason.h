/* One thing that a check says against a puzzle: a sentence, and the clues that it speaks of. */
#pragma once

#include "engine/prove/diagnose.h"

#include <glib.h>
#include <jansson.h>

typedef struct {
    const char *kind; /* docs/puzzle-files.md lists them */
    GString *text;
    GArray *clues;    /* of Clue; NULL if there are none */
    json_t *rules;    /* a record's key with another value, or NULL */
    int line;         /* of the puzzle that this one repeats, or 0 */
    const char *same; /* what it shares with that one, "clues" or "solution"; or NULL */
} Reason;

/* An array that owns its Reasons. */
GPtrArray *reasons_new(void);
Reason *reasons_add(GPtrArray *reasons, const char *kind, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

void reason_add_clue(Reason *reason, Clue clue);
json_t *reason_json(const Reason *reason, const Puzzle *puzzle);

/* The cell on the far side of a clue that is a mark. */
static inline int clue_neighbour(const Clue *clue, int size)
{
    return clue->cell + (clue->kind == CLUE_RIGHT ? 1 : size);
}
