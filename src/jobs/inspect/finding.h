/* One thing that a check says against a puzzle: a sentence, and the clues that it speaks of. */
#pragma once

#include "engine/prove/diagnose.h"
#include "engine/prove/prove.h"
#include "io/formats/collection.h"

#include <glib.h>
#include <jansson.h>

typedef struct {
    const char *kind; /* docs/puzzle-files.md lists them */
    GString *text;
    GArray *clues;    /* of Clue; NULL if there are none */
    json_t *rules;    /* a record's key with another value, or NULL */
    int line;         /* of the puzzle that this one repeats, or 0 */
    const char *same; /* what it shares with that one, "clues" or "solution"; or NULL */
} Finding;

/* An array that owns its Reasons. */
GPtrArray *findings_new(void);
Finding *findings_add(GPtrArray *findings, const char *kind, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

void finding_add_clue(Finding *finding, Clue clue);
json_t *finding_json(const Finding *finding, const Puzzle *puzzle);

/* The cell on the far side of a clue that is a mark. */
static inline int clue_neighbour(const Clue *clue, int size)
{
    return clue->cell + (clue->kind == CLUE_RIGHT ? 1 : size);
}

/* Adds to an array from findings_new(), for an examined puzzle that lacks a level. */
void diagnosis_add(const Entry *entry, Solutions solutions, GPtrArray *findings);
