/* The solving techniques. They are ranked by difficulty on six rungs, and the highest rung that a
 * puzzle needs sets its level. docs/techniques.md has a picture of each. */
#pragma once

#include "engine/puzzle/level.h"
#include "engine/puzzle/puzzle.h"

/* In order of rung, which step_can_wait() and trace_restate() rely on. */
typedef enum {
    /* Rung 1. A shape follows from the dots alone: a digit with no partner across a dot cannot
     * touch it, and one between two black dots on a line needs two partners. A single is a cell
     * with one candidate (naked), or a digit with one place in a house (hidden). */
    TECHNIQUE_SHAPE,
    TECHNIQUE_BETWEEN_BLACK,
    TECHNIQUE_NAKED_SINGLE,
    TECHNIQUE_HIDDEN_SINGLE,
    /* Rungs 2 and 3. A read keeps, in the cell next to a placed digit, only its partners. */
    TECHNIQUE_DOT_READ,
    TECHNIQUE_BLANK_READ,
    /* Rung 4. A chain does the same from the candidates of an empty cell. Despite its name it also
     * crosses a blank that is a clue. */
    TECHNIQUE_DOT_CHAIN,
    /* Rung 5: see subsets.c. */
    TECHNIQUE_POINTING,
    TECHNIQUE_CLAIMING,
    TECHNIQUE_NAKED_PAIR,
    TECHNIQUE_HIDDEN_PAIR,
    /* Rung 6: see runs.h, subsets.c and wings.c. */
    TECHNIQUE_RUN,
    TECHNIQUE_RUN_DIGIT,
    TECHNIQUE_NAKED_TRIPLE,
    TECHNIQUE_HIDDEN_TRIPLE,
    TECHNIQUE_X_WING,
    TECHNIQUE_NAKED_QUAD,
    TECHNIQUE_XY_WING,
    TECHNIQUE_HIDDEN_QUAD,
    TECHNIQUE_BENT_RUN,
    TECHNIQUE_SQUARE,
    TECHNIQUE_XYZ_WING,
    TECHNIQUE_SWORDFISH,
    TECHNIQUE_COUNT,
} Technique;

/* Which candidates must already be gone for a step to hold. From this, trim.c finds the earlier
 * steps that it depends on. */
typedef enum {
    PREMISE_NONE,     /* none: it follows from the clues and placed digits */
    PREMISE_PARTNERS, /* from its first cell, the partners of what it removes */
    PREMISE_NAKED,    /* from its cells, every digit but the step's own */
    PREMISE_HIDDEN,   /* from the other cells of its houses, the step's digits */
    PREMISE_CELLS,    /* from its cells, every candidate that they have lost so far */
} Premise;

typedef struct {
    const char *name; /* as in `explain --json` and the language files */
    int rung;
    int cost; /* its weight in the effort score; rungs 5 and 6 also choose a step by it */
    Premise premise;
} TechniqueInfo;

extern const TechniqueInfo techniques[TECHNIQUE_COUNT];

/* Whether it goes through the ways to fill a few cells. */
static inline bool technique_lists_fillings(Technique technique)
{
    return technique == TECHNIQUE_RUN || technique == TECHNIQUE_RUN_DIGIT ||
           technique == TECHNIQUE_BENT_RUN || technique == TECHNIQUE_SQUARE;
}

enum { TOP_RUNG = 6 };

/* The level of a puzzle whose hardest step is on this rung. */
Level level_of_rung(const Rules *rules, int rung);
/* The highest rung that a puzzle of this level may need. Not for LEVEL_UNGRADED. */
int level_top_rung(const Rules *rules, Level level);
