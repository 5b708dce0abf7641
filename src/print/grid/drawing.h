/* What the files that draw a grid and its clues share: where the cells lie, and the pens. */
#pragma once

#include "engine/puzzle/cells.h"
#include "engine/puzzle/puzzle.h"
#include "print/typeset/look.h"

typedef struct {
    double cell, box, frame;
} Pens;

typedef struct {
    Page *page;
    const Look *look;
    const Puzzle *puzzle;
    double x, y, cell; /* from the middle of the frame's line */
    Pens pens;
    bool pencilled;         /* its cells may hold pencil marks */
    bool framed;            /* a diagram may draw a frame inside them */
    bool has_own_tints;     /* a diagram's or a cover's */
    Ink grounds[MAX_CELLS]; /* what each cell is tinted with */
} Drawing;

Pens pens_for(const Look *look, double cell);
/* The same frame, but the boxes stand out more from the cells. */
Pens pens_for_answer(const Look *look, double cell);
/* Lines that wind must stand out more than a box's, which the eye expects. They may then be heavier
 * than the frame, which grows inward to match. */
Pens pens_for_puzzle(Pens pens, const Puzzle *puzzle, double cell);

/* How far the frame reaches into a cell. */
static inline double pens_reach(Pens pens)
{
    return (pens.box > pens.frame ? pens.box : pens.frame) - pens.frame / 2;
}

/* For the rim of a dot, a bar or a ring. */
double outline_pen(const Look *look, double cell);

Box drawing_cell(const Drawing *drawing, int cell);

/* What is printed for a digit of this size: itself, or its letter or picture. */
typedef struct {
    const Line *line;
    double size;
} DigitType;

DigitType digit_type(const Look *look, int digit, bool bold, double size);
/* How wide or high the largest letter or picture is, in ems. 0 where digits are printed. */
double symbols_extent(const Look *look);

/* Centres a digit or a letter on x,y by its ink. */
void draw_centred(Page *page, const Line *text, double size, double x, double y);
/* What that covers. */
Box centred_ink(const Line *text, double size, double x, double y);

/* The size of a clue's type: `share` of the cell, or else the smallest allowed. In a cell that is
 * too small for the clue it is smaller still, so that the preflight refuses the page. */
double clue_type_size(const Drawing *drawing, Mark mark, double share);

/* The least cell in which all these clues can be read, whatever else it holds. */
typedef struct {
    double for_type, for_lines;
} LeastCell;

LeastCell clues_least_cell(const Look *look, Marks marks, bool pencil_marks);

/* Over the grid's lines. */
void marks_draw(const Drawing *drawing);
/* How far the largest of the puzzle's marks reaches into a cell. */
double marks_reach(const Drawing *drawing);

double dot_radius(const Look *look, double cell);

/* Under the grid's lines. */
void thermos_draw(const Drawing *drawing);
/* Whether an outline runs through the cell. */
bool thermos_outline(const Drawing *drawing, int cell);
/* The size of digit that fits inside an outline. */
double thermos_fit_digit(const Drawing *drawing, double size);
/* Clears an outline from under a pencil mark. */
void thermos_clear_for(const Drawing *drawing, const Line *digit, double size, double x, double y);

/* diagonals.c. Where they can be tinted they are; otherwise they are ruled. */
Ink diagonals_ground(const Drawing *drawing, int cell);
void diagonals_rule(const Drawing *drawing, Cells filled, bool has_pictures);

/* With no boxes, a Calcudoku's cages have the heavy lines. */
static inline bool cages_are_heavy(const Puzzle *puzzle)
{
    return puzzle->rules.marks & OPERATIONS && !puzzle->rules.boxes;
}

/* lines.c: the lines between the cells, and the frame. */
void lines_draw(const Drawing *drawing);
