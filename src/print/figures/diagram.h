/* Moves of a solve, as diagrams. */
#pragma once

#include "engine/teach/moves.h"
#include "io/words/names.h"
#include "print/grid/grid.h"

typedef struct {
    const Puzzle *puzzle;
    const Walkthrough *walk;
    int first, count;        /* among its moves */
    const NamedMoves *named; /* NULL if they are told in coordinates */
    bool asks;        /* moves that were named in large: their text opens with the question */
    bool shows_digit; /* named moves: the digit that they lead to is filled in */
} Moves;

/* The grid after the moves, with what they place circled. For a few digits, it marks the cells that
 * they use. Where cells are large enough, it pencils in what they show of other cells. The grid's
 * labels lie outside x, y and side.
 *
 * Named moves are drawn on the grid as it is before them, with their tags. */
void diagram_draw(const Look *look, Page *page, const Moves *moves, double x, double y,
                  double side);

/* The least side at which all of it can be read. */
double diagram_least_side(const Look *look, const Moves *moves);
/* What its labels take, above it and to its left. */
double diagram_label_room(const Look *look, const Moves *moves);

/* What open and crossed pencil marks mean. */
const char *diagram_marks_key(Words *words, bool open, bool crossed);
/* The same for one diagram, or for named moves what the marks would show. NULL if it has none. */
const char *diagram_marks_key_for(Words *words, const Moves *moves);

/* How cells and boxes are named. */
const char *diagram_key(const Look *look, const Rules *rules);

/* All that is to be said beside the diagram of named moves. */
const char *named_moves_text(Words *words, const Moves *moves);
