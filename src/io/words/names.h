/* Moves told beside a diagram, without coordinates. A cell that is spoken of has a letter or a
 * picture drawn in it, and a house that is the only one of its kind to be spoken of is "this row".
 */
#pragma once

#include "engine/teach/moves.h"
#include "io/words/words.h"

typedef enum { NAMING_LETTERS, NAMING_PICTURES } Naming;

/* Wherever one of these is NULL, the usual name is used. */
struct PlaceNames {
    const char *cells[MAX_CELLS];   /* "cell A" */
    const char *tags[MAX_CELLS];    /* "A", as it is drawn, and as it stands in a list */
    const char *houses[MAX_HOUSES]; /* "this row" */
    const char *within[MAX_HOUSES]; /* "in this row" */
};

typedef struct {
    Naming naming;
    PlaceNames names;
    const char *text;
    bool counts_lines, counts_boxes; /* it still speaks of a row, column or box by its number */
} NamedMoves;

/* So many moves from `first` on. The pictures start from the one at `turn`, so that diagrams can
 * differ. */
NamedMoves name_moves(Words *words, Naming naming, const Walkthrough *walk, int first, int count,
                      int turn);
