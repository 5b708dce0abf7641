/* A puzzle part-way through: placed digits, and candidates in the other cells. */
#pragma once

#include "engine/puzzle/geometry.h"

typedef struct {
    const Geometry *geometry;
    /* MARK_UNKNOWN at the frame, and for a blank that is no clue. */
    uint8_t marks[MAX_CELLS][SIDE_COUNT];
    Digits candidates[MAX_CELLS]; /* none in a placed cell */
    Grid placed;
    int empty_cells;
} Position;

/* The givens placed, and every other cell holding what its houses allow. */
void position_start(Position *position, const Puzzle *puzzle);

/* Returns the houses in which a candidate went. */
Houses position_place(Position *position, int cell, int digit);

/* What a cell may be, whether it is placed or not. */
static inline Digits position_options(const Position *position, int cell)
{
    return position->candidates[cell] | digit_bit(position->placed.digits[cell]);
}

static inline bool position_between_black(const Position *position, int cell, Side side)
{
    return (position->marks[cell][side] == MARK_BLACK) &
           (position->marks[cell][side ^ 1] == MARK_BLACK);
}

/* Fill: what houses, shapes and the boundaries next to placed digits leave in each empty cell. */
void position_fill(Position *position);
