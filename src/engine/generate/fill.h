/* Random full grids, and the dots that they carry. */
#pragma once

#include "engine/puzzle/puzzle.h"
#include "engine/puzzle/random.h"

void fill_grid(const Rules *rules, Random *random, Grid *grid);

/* The puzzle with every dot of this grid, and no givens. */
void fill_dots(const Rules *rules, const Grid *grid, Random *random, Puzzle *puzzle);
