/* The symmetry of one puzzle's figure: the turns and flips that leave it as it is. */
#pragma once

#include "engine/puzzle/cells.h"
#include "engine/puzzle/puzzle.h"
#include "engine/puzzle/random.h"
#include "engine/puzzle/symmetry.h"
#include "engine/puzzle/turn.h"

typedef struct {
    int size, count;
    bool has_quarter_turn;
    uint8_t of[TURNS][MAX_CELLS]; /* where each takes a cell; the first leaves it in its place */
} Images;

/* Just those of the symmetry. */
void images_of(Symmetry symmetry, int size, Images *images);
/* The same or, by these odds in per cent, a richer symmetry that has it too. */
void images_choose(Symmetry symmetry, int size, int odds, Random *random, Images *images);

/* Where the turn at this index takes some cells. */
Cells images_turn(const Images *images, int index, Cells cells);

/* Whether one of them does no more to a full grid than rename its digits. A solver who saw that
 * would have half of the answer for nothing. */
bool images_mirror_digits(const Images *images, const Grid *grid);
