/* Several captioned grids on a page, in the rows and columns that make them largest. */
#pragma once

#include "print/figures/caption.h"
#include "print/figures/puzzle.h"
#include "print/typeset/look.h"

/* How many grids the user wants on a page. */
typedef struct {
    int count; /* 0 for as many as are comfortable */
    Origin origin;
} PerPage;

typedef struct {
    /* What is asked for. */
    int size;       /* of the largest grid */
    Marks marks;    /* all that the puzzles have */
    Rules neediest; /* the kind that needs the widest grid, if any was admitted */
    Caption widest;
    bool answers, labelled, pencil_marks;
    const char *qr_url; /* or NULL */
    PerPage per_page;
    bool fold_at_right; /* captions beside the grids go by the fold, where nobody can write */
    int most;           /* on a page, unless per_page gives a number */

    /* What is planned. */
    int count, rows, columns;
    double side, head, foot;
    double caption_width; /* beside the grid; 0 if the captions are above and below it */
    bool qr_beside, stacked;
    bool cramped; /* the grids would fit, but their captions or QR codes would not */
} Tiles;

/* Asks for room for a puzzle of this kind. Answers need only `size`. */
void tiles_admit(const Look *look, Tiles *tiles, const Rules *rules);

/* Fills in what is planned. Fails if the grids cannot be printed legibly. */
bool tiles_plan(const Look *look, Tiles *tiles, Box frame, Context *context);
/* Up to the count that was tried. 0 if not even one fits. */
int tiles_most_that_fit(const Look *look, const Tiles *tiles, Box frame);

/* For a page with a title: moves the frame up until a row starts at `y`, and returns that row's
 * first place. 0 if no row is left. */
int tiles_start_below(const Look *look, const Tiles *tiles, Box *frame, double y);

/* All that the tile of this index takes, captions included. */
Box tiles_place(const Look *look, const Tiles *tiles, Box frame, int index);

void tiles_draw(const Look *look, Page *page, const Tiles *tiles, Box frame, int index,
                const Graded *graded, const Caption *caption);
