/* A grid in words, for a reader who cannot see it. */
#pragma once

#include "engine/puzzle/puzzle.h"
#include "io/words/words.h"

/* All but the puzzle may be left out. */
typedef struct {
    const Puzzle *puzzle;
    const Grid *digits; /* beside the givens */
    const char *const *tags;
    const bool *circled;
    bool is_answer; /* its digits are all that matters */
} GridFacts;

/* A puzzle could be solved from this alone. The caller frees the text. */
char *grid_description(Words *words, const GridFacts *facts);

/* As it is printed in the cage's corner: "12", or "12×". */
const char *cage_label(Words *words, const Group *cage);
