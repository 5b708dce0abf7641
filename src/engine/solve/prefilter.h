/* A quick test of whether a puzzle whose solution is known needs rung 1, and no more. It records no
 * steps, and so saves the ladder's time on the many sets of givens that a dealer tries in vain. */
#pragma once

#include "engine/solve/position.h"

typedef struct {
    const Geometry *geometry;
    const uint8_t *solution;
    Cells all;
    Cells allowed_by_marks[MAX_SIZE + 1]; /* for each digit, the cells that the shapes leave it */
} Prefilter;

/* For a puzzle with no clues but on its boundaries. The prefilter borrows the geometry and the
 * solution. */
void prefilter_start(Prefilter *prefilter, const Puzzle *puzzle, const Geometry *geometry,
                     const Grid *solution);

/* Whether singles finish it from these givens with the marks' shapes, and do not without them. */
bool prefilter_passes(const Prefilter *prefilter, const Grid *givens);
