/* Every reason that a solver could give, on one board, for ruling out a candidate.
 *
 * A fact is that a cell is not a certain digit. What the placed digits of its houses rule out is
 * plain to see, and needs no reason. */
#pragma once

#include "engine/solve/clusters.h"
#include "engine/teach/clause.h"

#include <glib.h>

enum { MOST_NEEDS = 3 * MAX_SIZE }; /* a swordfish looks at three lines */

/* The weights that several clues share. */
enum { WEIGHT_CAGE = 8, WEIGHT_ALONG = 10, WEIGHT_MARK_CHAIN = 14 };

typedef struct {
    Technique technique;
    int cell_count, need_count, removal_count;
    uint8_t cells[MAX_SIZE];
    Digits digits;
    Houses houses;
    Cluster cluster;          /* if the technique fits one */
    uint8_t forced[MAX_SIZE]; /* along an XY-chain */
    Removal needs[MOST_NEEDS], removals[MOST_CLAUSE_REMOVALS];
} Pattern;

typedef struct {
    ClauseKind kind;
    int weight;          /* roughly its words, with more for what is hard to see */
    uint8_t cell, other; /* a line runs from `other` to `end` */
    uint8_t end, mark;
    uint8_t source;    /* its place among the groups, or among the innies and outies */
    Digits eliminated; /* what it rules out of `cell`, unless it is a chain or a pattern */
    int pattern;       /* its place among the patterns, if it is one */
    unsigned stamp;    /* for a walk through a proof, to meet each reason once */
} Reason;

typedef struct {
    const Position *board; /* its candidates are those that the houses leave */
    GArray *all;           /* of Reason: those of each cell in turn, and then the patterns */
    int first[MAX_CELLS + 1];
    GArray *patterns;
    Clusters summed;
} Reasons;

/* Lists the reasons up to a rung, but no patterns. `known` is what earlier moves have left of each
 * cell. The arrays are made by the first call, and used again by later ones. */
void reasons_list(Reasons *reasons, const Position *board, const Digits *known, int rung,
                  bool with_lines);
void reasons_clear(Reasons *reasons);
/* Adds a reason, if it rules anything out. */
static inline void reasons_add(Reasons *reasons, Reason reason)
{
    if (reason.eliminated & reasons->board->candidates[reason.cell])
        g_array_append_val(reasons->all, reason);
}

static inline Reason *reason_at(const Reasons *reasons, int index)
{
    return &g_array_index(reasons->all, Reason, index);
}

/* NULL unless the reason is a pattern or a dead end. */
static inline const Pattern *reason_pattern(const Reasons *reasons, const Reason *reason)
{
    return reason->kind >= CLAUSE_PATTERN
               ? &g_array_index(reasons->patterns, Pattern, reason->pattern)
               : NULL;
}

/* The digits that a chain's other cell must have lost, if it is to rule out these. */
static inline Digits chain_needs(const Reasons *reasons, const Reason *chain, Digits digits)
{
    return reasons->board->geometry->partners[chain->mark][digits];
}
