/* Random full grids, and the dots that they carry. */
#pragma once

#include "engine/puzzle/geometry.h"
#include "engine/puzzle/random.h"

/* For rules with no odd houses. */
void fill_grid(const Rules *rules, Random *random, Grid *grid);
/* For any rules: lays any regions on a puzzle that has nothing else, and fills a grid that suits
 * them. False if this try fails. The work that it does is taken from the budget. */
bool fill_houses(Puzzle *puzzle, Random *random, long *budget, Grid *grid);
/* Gives the puzzle every dot of this grid. */
void fill_dots(const Grid *grid, Random *random, Puzzle *puzzle);

/* regions.c. False if this try fails. */
bool lay_regions(Puzzle *puzzle, Random *random);
