/* Cages: dashes just inside their cells, unless lines.c draws them, and a total in the top left
 * corner. */
#pragma once

#include "print/grid/drawing.h"

/* A cage's sum. Each piece of a cage in pieces has a label, and they share a letter. */
typedef struct {
    int cell, sum;    /* 0 for no sum */
    char letter;      /* or 0 */
    const char *sign; /* a Calcudoku's operation, or NULL */
    double size;
    Box clearing; /* its ink, and the room round that */
} CageLabel;

typedef struct {
    int count;
    uint8_t depth[MAX_GROUPS]; /* how many outlines may lie outside each group's */
    double pen, period;        /* from one dash to the next */
    double inset, step;        /* of the outermost dashes, and from there to the next */
    double frame_inset;        /* of a diagram's frame, inside them all */
    double type_size;
    Box room; /* what is left for digits, from the corner of any cell */
    int label_count;
    CageLabel labels[MAX_GROUPED_CELLS];
} Cages;

/* Fails if the puzzle's cages could not be told apart at any size. */
bool cages_check(const Puzzle *puzzle, Context *context);

/* With no cages, the room is the whole cell. */
void cages_plan(const Drawing *drawing, Cages *cages);
/* Shrinks a digit into the room if need be. Returns its middle, from the top of the cell. */
double cages_fit_digit(const Drawing *drawing, const Cages *cages, double *size);
void cages_draw(const Drawing *drawing, const Cages *cages);
