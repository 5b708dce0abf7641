/* The rules as tables for the search. Private to prove/. They repeat puzzle/geometry.h on purpose,
 * so that a mistake in one is not shared by the other.
 *
 * A unit is a row, column, box, region or diagonal. A mask is a set of digits, with bit d - 1 for
 * digit d. */
#pragma once

#include "engine/puzzle/cells.h"
#include "engine/puzzle/puzzle.h"

enum { MASKS = 1 << MAX_SIZE, MAX_UNITS = 3 * MAX_SIZE + 2, MAX_RIVALS = 5 * (MAX_SIZE - 1) };
enum { HIGHEST_SUM = MAX_SIZE * (MAX_SIZE + 1) / 2 };
static_assert(MAX_UNITS < 32 && MAX_RIVALS <= 64, "a set of either is one word");

/* The cells that must differ from one cell, or from both cells of a pair. */
typedef struct {
    uint8_t count;
    uint8_t cells[MAX_RIVALS];
} Rivals;

typedef struct {
    int size, cells, units; /* how many digits, cells and units there are */
    unsigned full;          /* the mask of every digit */
    uint8_t unit_cells[MAX_UNITS][MAX_SIZE];
    Cells unit_set[MAX_UNITS];    /* the same as a set */
    uint32_t units_of[MAX_CELLS]; /* a bit for each unit that the cell is in */
    Rivals rivals[MAX_CELLS];
    Rivals pair_rivals[MAX_CELLS][2]; /* with the cell to the right; with the cell below */
    /* The digits that may lie across a mark from at least one digit of a mask: in the right or
     * lower cell, and in the left or upper one. */
    uint16_t (*across)[2][MASKS];
    /* The digits that a dotted pair is sure to hold, given the mask of all that its two cells may
     * be. A black dot within {2,4,8} joins 2 and 4 or 4 and 8, so it holds the 4. */
    uint16_t (*held)[MASKS];
    uint8_t bits[MASKS]; /* how many digits a mask has */
    /* The masks in order of their sums, and where those of each sum start. */
    uint16_t by_sum[MASKS], sum_starts[HIGHEST_SUM + 2];
} Model;

/* Built on first use and kept, but a jigsaw's is built in `room`. Safe on any thread. */
const Model *model_of(const Puzzle *puzzle, Model *room);
