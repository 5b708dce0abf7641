/* The solving techniques. They are ranked by difficulty on seven rungs, and the highest rung that a
 * puzzle needs sets its level. docs/techniques.md has a picture of each. */
#pragma once

#include "engine/puzzle/level.h"
#include "engine/puzzle/puzzle.h"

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

    /* No plain Kropki uses the rest. First the shapes, reads and chains of other marks. */
    TECHNIQUE_BAR_READ,
    TECHNIQUE_BAR_CHAIN,
    TECHNIQUE_XV_SHAPE,
    TECHNIQUE_XV_READ,
    TECHNIQUE_XV_CHAIN,
    TECHNIQUE_SIGN_SHAPE,
    TECHNIQUE_SIGN_READ,
    TECHNIQUE_SIGN_CHAIN,
    /* See signs.c and thermo.c. */
    TECHNIQUE_SIGN_COUNT,
    TECHNIQUE_THERMO_POSITION,
    TECHNIQUE_THERMO_READ,
    TECHNIQUE_THERMO_CHAIN,
    /* See cage.c. */
    TECHNIQUE_CAGE_SUM,
    TECHNIQUE_CAGE_REST,
    TECHNIQUE_CAGE_FIT,
    TECHNIQUE_CAGE_DIGIT,
    TECHNIQUE_INNIE,
    TECHNIQUE_OUTIE,
    TECHNIQUE_INNIES,
    TECHNIQUE_OUTIES,
    TECHNIQUE_HIDDEN_CAGE,
    TECHNIQUE_LARGE_HIDDEN_CAGE,
    /* See odd_houses.c. */
    TECHNIQUE_LEFTOVERS,
    TECHNIQUE_DIAGONAL_CROSSING,
    /* See calcudoku.c. */
    TECHNIQUE_TARGET_WAYS,
    TECHNIQUE_FACTORS,
    TECHNIQUE_TARGET_REST,
    TECHNIQUE_TARGET_FIT,
    TECHNIQUE_TARGET_DIGIT,
    TECHNIQUE_LINE_SUM,
    TECHNIQUE_LINE_PRODUCT,
    TECHNIQUE_PARITY,
    /* Rung 7: see links.c. */
    TECHNIQUE_POINTING_ACROSS,
    TECHNIQUE_SKYSCRAPER,
    TECHNIQUE_KITE,
    TECHNIQUE_XY_CHAIN,
    TECHNIQUE_COUNT,
} Technique;

/* Which candidates must already be gone for a step to hold. From this, trim.c finds the earlier
 * steps that it depends on. */
typedef enum {
    PREMISE_NONE,     /* none: it follows from the clues and placed digits */
    PREMISE_PARTNERS, /* from its first cell, the partners of what it removes */
    PREMISE_NAKED,    /* from its cells, every digit but the step's own */
    PREMISE_ABSENT,   /* from its cells, the step's digits */
    PREMISE_HIDDEN,   /* from the other cells of its houses, the step's digits */
    PREMISE_CELLS,    /* from its cells, every candidate that they have lost so far */
} Premise;

typedef enum {
    FORM_PATTERN,
    FORM_FILLINGS,      /* it goes through the ways to fill a few cells that marks join */
    FORM_CLUSTER,       /* it tries the candidates of a cluster (clusters.h) */
    FORM_CLUSTER_DIGIT, /* it finds a digit that a cluster must have */
    FORM_LINKS,         /* it follows links from house to house */
    FORM_SINGLE,
    /* These cross one mark, and remove from one cell. */
    FORM_SHAPE,
    FORM_READ,
    FORM_CHAIN,
} Form;

typedef struct {
    int rung;
    int cost; /* its weight in the effort score; offers are also chosen by it */
    Premise premise;
    Form form;
} TechniqueInfo;

extern const TechniqueInfo techniques[TECHNIQUE_COUNT];
/* As in the setting, `explain --json` and the language files. Then come "none" and NULL. */
extern const char *const technique_names[TECHNIQUE_COUNT + 2];

static inline bool technique_lists_fillings(Technique technique)
{
    return techniques[technique].form == FORM_FILLINGS;
}

static inline bool technique_finds_digit(Technique technique)
{
    return techniques[technique].form == FORM_CLUSTER_DIGIT;
}

static inline bool technique_fits_cluster(Technique technique)
{
    return techniques[technique].form == FORM_CLUSTER || technique_finds_digit(technique);
}

static inline bool technique_follows_links(Technique technique)
{
    return techniques[technique].form == FORM_LINKS;
}

/* Whether it rests on a blank, or on what a variant has that Kropki and plain sudoku lack. */
static inline bool technique_shows_variant(Technique technique)
{
    return technique == TECHNIQUE_BLANK_READ ||
           (technique >= TECHNIQUE_BAR_READ && !technique_follows_links(technique));
}

/* Whether the puzzle has the clues and houses that the technique works on. */
bool technique_suits(Technique technique, const Rules *rules);

/* The shape, read or chain that crosses this mark. */
Technique technique_across(const Rules *rules, Mark mark, Form form);

/* Up to PLAIN_RUNG, a step needs no candidate but those that placed digits rule out. */
enum { READ_RUNG = 2, PLAIN_RUNG = 3, CHAIN_RUNG = 4, CLASSIC_RUNG = 5, TOP_RUNG = 7 };

/* The level of a puzzle whose hardest step is on this rung. */
Level level_of(const Rules *rules, int rung, int effort);

/* The highest rung that a puzzle of this level may need. Not for LEVEL_UNGRADED. */
static inline int level_top_rung(const Rules *rules, Level level)
{
    return rules_level(rules, level)->rung;
}
