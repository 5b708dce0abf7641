/* The search's own statement of the rules. Private to prove/. A mask has bit d - 1 for digit d. */
#pragma once

#include "engine/puzzle/puzzle.h"

enum { MASKS = 1 << MAX_SIZE, MAX_GROUPS = 3 * MAX_SIZE, MAX_RIVALS = 20 };

/* The cells that must differ from one cell, or from both cells of a pair. */
typedef struct {
    uint8_t count;
    uint8_t cells[MAX_RIVALS];
} Rivals;

typedef struct {
    int size, cells, groups;
    unsigned full;
    uint8_t group_cells[MAX_GROUPS][MAX_SIZE];
    uint32_t groups_of[MAX_CELLS];
    Rivals rivals[MAX_CELLS];
    Rivals pair_rivals[MAX_CELLS][2]; /* with the cell to the right; with the cell below */
    uint16_t across[MARK_UNKNOWN][MASKS];
    /* The digits that a dotted pair is sure to hold, given all that its two cells may be. */
    uint16_t held[MARK_UNKNOWN][MASKS];
    uint8_t bits[MASKS];
} Model;

const Model *model_of(const Rules *rules);
