/* The table of variants: which clues each has, and what its levels mean. */
#pragma once

#include "engine/puzzle/clue.h"
#include "engine/puzzle/level.h"

typedef enum {
    VARIANT_KROPKI,
    VARIANT_SUDOKU,
    VARIANT_CONSECUTIVE,
    VARIANT_XV,
    VARIANT_GREATER_THAN,
    VARIANT_THERMO,
    VARIANT_KILLER,
    VARIANT_JIGSAW,
    VARIANT_DIAGONAL,
    VARIANT_CALCUDOKU,
    VARIANT_MIXED, /* any other set of clues; it is never dealt */
    VARIANT_COUNT,
} Variant;

/* A puzzle has the first level whose rung and effort it stays within. */
typedef struct {
    uint8_t rung;
    uint16_t effort; /* at size 9, and less by the cube of a smaller size; 0 for any */
    /* What is dealt, without and with boxes. Kropki has a table of its own, in generate/throw.c.
     */
    uint8_t givens[2]; /* as if the grid had 81 cells */
    uint8_t clues[2];  /* how many, in a way that each kind's file in generate/ explains */
} LevelPlan;

typedef struct {
    Marks marks;
    bool can_show_all; /* `dots = all` makes the absence of its marks a clue */
    /* Without that clue, and with it. */
    LevelPlan levels[2][LEVEL_COUNT];
    uint8_t boxes_from;              /* the least size at which it usually has boxes */
    bool has_regions, has_diagonals; /* always; any other variant may have them */
    bool has_some_marks; /* a puzzle's rules have only those of its marks that it uses */
    bool has_one_two;    /* `one-two` says which dot 1 and 2 take */
    bool goes_unnamed;   /* messages and indexes take it for granted */
    bool has_own_lines;  /* the language speaks of its dots, where others share lines about marks */
    bool has_short_runs; /* its marks leave the cells of a house so few fillings that all are listed
                          */
} VariantInfo;

extern const VariantInfo variant_table[VARIANT_COUNT];

/* Those that can be dealt. The list ends in NULL, so VARIANT_MIXED has no name in it. */
extern const char *const variant_names[VARIANT_COUNT];

/* The variant's name, or "mixed". */
const char *variant_code(Variant variant);
