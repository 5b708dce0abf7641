/* The techniques, the rungs that they stand on, and the levels that rungs make. */
#pragma once

#include "engine/puzzle/level.h"
#include "engine/puzzle/puzzle.h"

typedef enum {
    TECHNIQUE_SHAPE,
    TECHNIQUE_BETWEEN_BLACK,
    TECHNIQUE_NAKED_SINGLE,
    TECHNIQUE_HIDDEN_SINGLE,
    TECHNIQUE_DOT_READ,
    TECHNIQUE_BLANK_READ,
    TECHNIQUE_DOT_CHAIN,
    TECHNIQUE_POINTING,
    TECHNIQUE_CLAIMING,
    TECHNIQUE_NAKED_PAIR,
    TECHNIQUE_HIDDEN_PAIR,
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

/* Which candidates must already be gone for a step to hold. */
typedef enum {
    PREMISE_NONE,     /* it reads only clues and placed digits */
    PREMISE_PARTNERS, /* the partners, in its first cell, of what it removes */
    PREMISE_NAKED,    /* every digit but its own, from its cells */
    PREMISE_HIDDEN,   /* its digits, from the rest of its houses */
    PREMISE_CELLS,    /* all that is gone from its cells */
} Premise;

typedef struct {
    const char *name; /* as in `explain --json` and the language files */
    int rung;
    int cost; /* its weight in the effort score; within a rung, the cheapest is taken first */
    Premise premise;
} TechniqueInfo;

extern const TechniqueInfo techniques[TECHNIQUE_COUNT];

enum { TOP_RUNG = 6 };

Level level_of_rung(const Rules *rules, int rung);
int level_top_rung(const Rules *rules, Level level);
