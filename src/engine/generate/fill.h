/* Random full grids, and the dots that they carry. */
#pragma once

#include "engine/puzzle/geometry.h"
#include "engine/puzzle/random.h"
#include "engine/puzzle/symmetry.h"

/* For rules with no odd houses. */
void fill_grid(const Rules *rules, Random *random, Grid *grid);
/* For any rules: lays any regions on a puzzle that has nothing else, and fills a grid that suits
 * them. False if this try fails. The work that it does is taken from the budget. */
bool fill_houses(Puzzle *puzzle, Symmetry symmetry, Random *random, long *budget, Grid *grid);
/* The same for a puzzle that has its houses, and some clues or givens. */
bool fill_under_clues(const Puzzle *puzzle, Random *random, long *budget, Grid *grid);

/* Changes a cell's digit. It trades places with another digit in as few cells as keep the grid
 * sound. */
void fill_swap_digits(const Geometry *geometry, int cell, Random *random, Grid *grid);

/* Gives the puzzle every dot of this grid. */
void fill_dots(const Grid *grid, Random *random, Puzzle *puzzle);

/* regions.c. False if this try fails. */
bool lay_regions(Puzzle *puzzle, Symmetry symmetry, Random *random, long *budget);
