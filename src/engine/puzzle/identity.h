/* Hashes that recognise a puzzle, however it is turned or mirrored. */
#pragma once

#include "engine/puzzle/puzzle.h"

enum { ID_LENGTH = 10 };

typedef struct {
    char text[ID_LENGTH + 1];
} PuzzleId;

/* Made from the clues and rules. Printed in books and QR codes, so it must never change. */
PuzzleId puzzle_id(const Puzzle *puzzle);

/* A hash of the clues and boxes alone: what a reader sees of the puzzle. */
uint64_t puzzle_key(const Puzzle *puzzle);
/* A hash of the digits alone. */
uint64_t grid_key(const Grid *grid, int size);

/* The same turn or mirror image, whichever of the eight it is given, with its groups in the order
 * of their cells. */
Puzzle puzzle_upright(const Puzzle *puzzle);
