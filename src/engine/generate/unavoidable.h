/* An unavoidable set is the cells in which a grid differs from another that obeys the same clues.
 * Unless one of them is given, the puzzle has two solutions, and that takes no solving to see. */
#pragma once

#include "engine/puzzle/cells.h"
#include "engine/puzzle/puzzle.h"

enum { MOST_UNAVOIDABLE_SETS = 256 };

typedef struct {
    int count;
    Cells items[MOST_UNAVOIDABLE_SETS];
} UnavoidableSets;

/* It keeps nothing if the grids are the same, or if it is full. */
void unavoidable_add(UnavoidableSets *unavoidable, const Grid *solution, const Grid *other);

/* How many of them have no given. */
int unavoidable_without_given(const UnavoidableSets *unavoidable, const Grid *givens);
