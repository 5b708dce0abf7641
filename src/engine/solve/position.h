/* A puzzle part-way through a solve: the digits placed so far, and in each empty cell its
 * candidates, the digits not yet ruled out. */
#pragma once

#include "engine/puzzle/geometry.h"

typedef struct {
    const Geometry *geometry;
    Rules rules;
    Groups groups;
    /* The Mark on each side, as it reads from the cell. MARK_UNKNOWN at the edge of the grid, and
     * for a blank that is no clue. */
    uint8_t marks[MAX_CELLS][SIDE_COUNT];
    Digits candidates[MAX_CELLS]; /* none in a placed cell */
    Grid placed;                  /* the givens too */
    int empty_cells;
} Position;

/* The givens placed, and every other cell holding what its houses allow. The position, and
 * its copies, borrow the puzzle's geometry. */
void position_start(Position *position, const Puzzle *puzzle, const Geometry *geometry);

/* Places a digit and takes it from the cell's peers. Returns the houses of every cell that
 * changed. */
Houses position_place(Position *position, int cell, int digit);
/* The same, in half the time, for a caller that will look at every house again. */
void position_place_untracked(Position *position, int cell, int digit);

/* For each cell, the digits that its marks allow, whatever else is placed. */
void position_find_shapes(const Position *position, Digits fits[MAX_CELLS]);

/* What a cell may be, whether it is placed or not. */
static inline Digits position_options(const Position *position, int cell)
{
    return position->candidates[cell] | digit_bit(position->placed.digits[cell]);
}

/* As it reads from one cell to another. MARK_UNKNOWN, which only makes them differ, if they are not
 * neighbours. */
static inline Mark position_mark(const Position *position, int from, int to)
{
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (position->geometry->neighbours[from][side] == to)
            return position->marks[from][side];
    return MARK_UNKNOWN;
}

/* Whether the cell has a black dot both on this side and on the opposite one. */
static inline bool position_between_black(const Position *position, int cell, Side side)
{
    return (position->marks[cell][side] == MARK_BLACK) &
           (position->marks[cell][side_opposite(side)] == MARK_BLACK);
}
