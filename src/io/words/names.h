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
    int goal;                        /* in large: the cell that gets the digit */
    bool counts_lines, counts_boxes; /* it still speaks of a row, column or box by its number */
} NamedMoves;

/* So many moves from `first` on. The pictures start from the one at `turn`, so that diagrams can
 * differ. */
NamedMoves name_moves(Words *words, Naming naming, const Walkthrough *walk, int first, int count,
                      int turn);

/* For a diagram with large cells, of moves that lead to one digit. That digit's cell has the first
 * tag. A cell that holds a digit has a tag too, and a house goes by a tag in it. */
NamedMoves name_moves_in_large(Words *words, const Walkthrough *walk, int first, int count);

/* Some of those moves, by the same names. */
const char *tell_moves(Words *words, const PlaceNames *names, const Walkthrough *walk, int first,
                       int count);

/* "What goes in cell A?", for moves that were named in large. */
const char *named_question(Words *words, const NamedMoves *named);
