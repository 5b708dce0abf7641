/* The rules as tables for the search. Private to prove/. They repeat puzzle/geometry.h on purpose,
 * so that a mistake in one is not shared by the other.
 *
 * A group is a row, column or box. A mask is a set of digits, with bit d - 1 for digit d. */
#pragma once

#include "engine/puzzle/puzzle.h"

enum { MASKS = 1 << MAX_SIZE, MAX_GROUPS = 3 * MAX_SIZE, MAX_RIVALS = 20 };

/* The cells that must differ from one cell, or from both cells of a pair. */
typedef struct {
    uint8_t count;
    uint8_t cells[MAX_RIVALS];
} Rivals;

typedef struct {
    int size, cells, groups; /* how many digits, cells and groups there are */
    unsigned full;           /* the mask of every digit */
    uint8_t group_cells[MAX_GROUPS][MAX_SIZE];
    uint32_t groups_of[MAX_CELLS]; /* a bit for each group that the cell is in */
    Rivals rivals[MAX_CELLS];
    Rivals pair_rivals[MAX_CELLS][2]; /* with the cell to the right; with the cell below */
    /* The digits that may lie across a mark from at least one digit of a mask. */
    uint16_t across[MARK_UNKNOWN][MASKS];
    /* The digits that a dotted pair is sure to hold, given the mask of all that its two cells may
     * be. A black dot within {2,4,8} joins 2 and 4 or 4 and 8, so it holds the 4. */
    uint16_t held[MARK_UNKNOWN][MASKS];
    uint8_t bits[MASKS]; /* how many digits a mask has */
} Model;

/* Built on first use and kept. Safe on any thread. */
const Model *model_of(const Rules *rules);
