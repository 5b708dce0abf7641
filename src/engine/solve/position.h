/* A puzzle part-way through a solve: the digits placed so far, and in each empty cell its
 * candidates, the digits not yet ruled out. */
#pragma once

#include "engine/puzzle/geometry.h"

typedef struct {
    const Geometry *geometry;
    /* The Mark on each side. MARK_UNKNOWN at the edge of the grid, and for a blank that is no
     * clue. */
    uint8_t marks[MAX_CELLS][SIDE_COUNT];
    Digits candidates[MAX_CELLS]; /* none in a placed cell */
    Grid placed;                  /* the givens too */
    int empty_cells;
} Position;

/* The givens placed, and every other cell holding what its houses allow. */
void position_start(Position *position, const Puzzle *puzzle);

/* Places a digit and takes it from the cell's peers. Returns the houses of every cell that
 * changed. */
Houses position_place(Position *position, int cell, int digit);

/* What a cell may be, whether it is placed or not. */
static inline Digits position_options(const Position *position, int cell)
{
    return position->candidates[cell] | digit_bit(position->placed.digits[cell]);
}

/* Whether the cell has a black dot both on this side and on the opposite one. */
static inline bool position_between_black(const Position *position, int cell, Side side)
{
    return (position->marks[cell][side] == MARK_BLACK) &
           (position->marks[cell][side_opposite(side)] == MARK_BLACK);
}

/* Narrows the candidates to those that "Fill" writes in (docs/levels.md): what is left after the
 * shapes, and after the reads from every placed digit. It places nothing. */
void position_fill(Position *position);
