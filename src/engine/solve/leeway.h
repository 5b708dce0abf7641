/* What a clue leaves for its cells, going by the placed digits alone. */
#pragma once

#include "engine/solve/position.h"

/* The ways to finish a cage. */
typedef struct {
    int sum, empty; /* what is still needed, and from how many cells */
    Digits placed;
    Digits fits; /* the digits of all the combinations; with no sum, all that are not placed */
    int count;
    Digits combinations[MAX_COMBINATIONS];
} CageRest;

/* With no `placed`, it is the cage as it starts. */
CageRest cage_rest(const Position *position, const Group *cage, const Grid *placed);

/* For the cell at a place on a thermometer, counting from 0 at the bulb. */
static inline Digits thermo_room(const Position *position, const Group *thermo, int place)
{
    return digits_at_least(place + 1) &
           digits_at_most(position->geometry->size - (thermo->count - 1 - place));
}

/* The same, by the nearest placed digit toward the tip (1) or the bulb (-1). `from` gets its place,
 * or -1. */
Digits thermo_beside(const Position *position, const Group *thermo, int place, int way, int *from);

/* The most cells that a series of this sign leads to from a cell, and that must all differ: as
 * they lie on one path, or in one house. */
typedef struct {
    int count;
    uint8_t cells[MAX_SIZE];
    Digits fits; /* what that leaves for the cell */
} Beyond;

Beyond signs_beyond(const Position *position, int cell, Mark sign);

/* Narrows the candidates to those that "Fill" writes in (docs/levels.md): what is left after the
 * shapes, and after the reads from every placed digit. It places nothing. */
void position_fill(Position *position);
