/* Tables that follow from a set of rules.
 *
 *   house       a row, column or box, which holds each digit once
 *   peers       cells that share a house, and so must differ; they are said to see each other
 *   neighbours  cells that share a boundary
 *   partners    digits that may stand on the two sides of a mark
 */
#pragma once

#include "engine/puzzle/cells.h"
#include "engine/puzzle/digits.h"
#include "engine/puzzle/puzzle.h"

enum { MAX_HOUSES = 3 * MAX_SIZE, MAX_PEERS = 20, NO_CELL = 255 };

/* Opposite sides are paired, so stepping by 2 visits one side of each axis. */
typedef enum { SIDE_LEFT, SIDE_RIGHT, SIDE_UP, SIDE_DOWN, SIDE_COUNT } Side;

static inline Side side_opposite(Side side)
{
    return side ^ 1;
}

/* Houses are numbered rows first, then columns, then boxes: house / size is its kind. */
typedef enum { HOUSE_ROW, HOUSE_COLUMN, HOUSE_BOX } HouseKind;
typedef uint32_t Houses; /* a set: bit h stands for house h */

typedef struct {
    Rules rules;
    int size, cell_count, house_count, peer_count;
    Digits all; /* 1 to size */
    uint8_t house_cells[MAX_HOUSES][MAX_SIZE];
    uint8_t houses_of[MAX_CELLS][3]; /* by HouseKind; with no boxes, HOUSE_BOX repeats the row */
    Houses house_set[MAX_CELLS];     /* the same houses as a set */
    uint8_t peers[MAX_CELLS][MAX_PEERS];
    Cells peers_in[MAX_CELLS][3];              /* the same as a set for each of houses_of */
    uint8_t neighbours[MAX_CELLS][SIDE_COUNT]; /* NO_CELL beyond the edge of the grid */
    /* The digits that may lie across a mark from at least one digit of a set. */
    Digits partners[MARK_COUNT][DIGIT_SETS];
    Digits between_black; /* the digits that have two different black partners */
} Geometry;

/* Built on first use and kept. Safe on any thread. */
const Geometry *geometry_of(const Rules *rules);

/* Whether two different cells share a house. */
static inline bool geometry_sees(const Geometry *geometry, int a, int b)
{
    return a != b && (geometry->house_set[a] & geometry->house_set[b]);
}
