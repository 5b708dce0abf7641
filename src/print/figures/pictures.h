/* For children who do not read yet: rules with no words, and pieces to cut out and stick on. */
#pragma once

#include "engine/solve/grade.h"
#include "print/page/page.h"
#include "print/typeset/look.h"

/* Small grids in a row: one for each sort of house, filled and ticked, and one with a repeat,
 * crossed. With no page, only measures. Returns the height. */
double wordless_rules_draw(const Look *look, Page *page, const Graded *example, Box box);

/* How many pieces of each picture some puzzles lack. */
typedef struct {
    int count, of_digit[MAX_SIZE + 1];
} Pieces;

void pieces_add(Pieces *pieces, const Graded *graded);

/* Pieces fit in cells this wide. They stand on the foot of the box. */
double pieces_height(const Look *look, int count, double cell, double width);
void pieces_draw(const Look *look, Page *page, const Pieces *pieces, double cell, Box box);
