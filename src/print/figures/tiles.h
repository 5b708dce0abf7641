/* Several captioned grids on a page, in the rows and columns that make them largest. */
#pragma once

#include "print/figures/caption.h"

typedef struct {
    /* What is asked for. */
    int size; /* of the largest grid */
    Caption widest;
    bool answers, labelled, pencil_marks;
    const char *qr_url; /* or NULL */

    /* What is planned. */
    int count, rows, columns;
    double side, head, foot;
    bool qr_beside, stacked;
} Tiles;

/* Plans for the number that the key gives, or else for as many as are comfortable, up to `most`.
 * Fails if the grids cannot be printed legibly, and warns if they are small to write in. */
bool tiles_plan(Look *look, Tiles *tiles, Box frame, const Settings *settings, Key key, int most,
                GError **error);

void tiles_draw(Look *look, Page *page, const Tiles *tiles, Box frame, int index,
                const Graded *graded, const Caption *caption);

/* A puzzle or its answer, alone. */
void puzzle_draw(Look *look, Page *page, const Graded *graded, const Tiles *kind, double x,
                 double y, double side);

/* The address in a puzzle's QR code. */
const char *puzzle_address(Look *look, const char *url, const Puzzle *puzzle);
double puzzle_qr_side(Look *look, const char *url);

/* Warns if a grid this wide is hard to write in, or its white dots may fill with ink. */
void warn_if_small(Look *look, int size, double side, bool to_write_in, const char *origin,
                   const char *remedy);
