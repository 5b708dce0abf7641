/* A quick test of whether rung 1 would finish a puzzle whose solution is known. It records no
 * steps, and so saves the ladder's time on the many sets of givens that a dealer tries in vain. */
#pragma once

#include "engine/solve/position.h"

typedef struct {
    const Geometry *geometry;
    const uint8_t *solution;
    Cells all;
    Cells shaped[MAX_SIZE + 1]; /* for each digit, the cells that the shapes leave it */
} Screen;

/* For a puzzle with no clues but on its boundaries. The screen borrows the geometry and the
 * solution. */
void screen_start(Screen *screen, const Puzzle *puzzle, const Geometry *geometry,
                  const Grid *solution);

/* Whether singles finish it from these givens with the marks' shapes, and do not without them. */
bool screen_passes(const Screen *screen, const Grid *givens);
