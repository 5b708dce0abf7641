/* How many givens a puzzle gets, and where. */
#pragma once

#include "engine/puzzle/cells.h"
#include "engine/puzzle/random.h"
#include "engine/puzzle/symmetry.h"
#include "engine/solve/technique.h"

/* Sets of cells that a symmetry maps onto each other: given together or not at all. */
typedef struct {
    int single_count, group_count, group_size;
    uint8_t singles[MAX_CELLS];
    uint8_t groups[MAX_CELLS][4];
    uint8_t group_of[MAX_CELLS];
    Cells avoided;
} Orbits;

void orbits_find(int size, Symmetry symmetry, Orbits *orbits);
/* Leaves out those that have any of these cells. */
void orbits_avoid(Orbits *orbits, Cells cells);
bool orbits_allow(const Orbits *orbits, int givens);

/* Copies `count` cells of the solution, which the orbits must allow. */
void givens_choose(const Orbits *orbits, int count, const Grid *solution, Random *random,
                   Grid *givens);

/* Gives the cell and its images, in place of as many others. False if that cannot be done. */
bool givens_move(const Orbits *orbits, int cell, const Grid *solution, Random *random,
                 Grid *givens);
