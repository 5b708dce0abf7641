/* Drawing a grid: lines, clues, digits, pencil marks, and the marks of a diagram. */
#pragma once

#include "engine/puzzle/digits.h"
#include "engine/puzzle/puzzle.h"
#include "print/typeset/look.h"

/* All but the puzzle may be left out. */
typedef struct {
    const Puzzle *puzzle;
    const Grid *digits;      /* set regular where they are not givens */
    const Digits *pencil;    /* for each cell */
    const Digits *crossed;   /* those pencil marks that are struck through */
    const bool *marked;      /* the cells to look at */
    const bool *circled;     /* the digits just placed */
    const Ink *grounds;      /* the tints that the caller has laid under the cells */
    const char *const *tags; /* for each cell, NULL or a letter or picture that names it */
    bool without_clues;
    bool is_answer; /* it is full of digits, so only its boxes have heavy lines */
    bool labelled;  /* numbers outside the grid, above it and to its left */
} GridView;

/* `side` is measured over the frame's ink. */
void grid_draw(Page *page, const Look *look, const GridView *view, double x, double y, double side);

double grid_cell(const Look *look, int size, double side);
/* The least side at which these clues can be read, and digits or pencil marks are still of the
 * smallest type allowed. An answer can do without its clues, so its `marks` are 0. */
double grid_least_side(const Look *look, int size, Marks marks, bool pencil_marks);
/* The same for an answer that is only checked against, whose digits may fill their cells. */
double grid_least_answer_side(const Look *look, int size);
/* For a grid in which a digit is ringed. */
double grid_least_ringed_side(const Look *look, int size);
/* For a grid in which a picture names a cell. */
double grid_least_picture_side(const Look *look, int size);
/* Whether a least side is set by the thinnest line, and not by the smallest type. */
bool grid_is_limited_by_lines(const Look *look, Marks marks, bool pencil_marks);
/* Whether these clues can be read in cells this wide. */
bool grid_clues_fit(const Look *look, Marks marks, double cell);
/* For a message: "digits", or what else is set smallest. */
const char *grid_smallest_print(Marks marks);
double grid_digit_size(const Look *look, double cell);
/* Across the white of a white dot. */
double grid_dot_hole(const Look *look, double cell);
/* Whether, in a full grid with cells this wide, the dots would press on the digits. */
bool grid_dots_crowd(const Look *look, double cell);
/* The room that labels take, above and to the left. */
double grid_label_room(const Look *look);
