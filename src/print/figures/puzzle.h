/* One puzzle or its answer, as every job prints it. */
#pragma once

#include "io/formats/collection.h"
#include "print/grid/grid.h"

#define WRITABLE_CELL (7 * MM) /* with room for pencil marks */

typedef enum {
    SHOW_PUZZLE,
    SHOW_SOLVED, /* all the digits, and the clues unless they would be too small to read */
    SHOW_ANSWER, /* for checking digits, so it also drops clues that would crowd them or blot */
} Showing;

typedef struct {
    Showing shows;
    bool pencil_marks; /* in a puzzle's empty cells */
    bool labelled;
} PuzzleView;

/* Fails if a puzzle's credit, its clues or its symbols could not be printed at any size. */
bool puzzle_check_printable(const Look *look, const Entry *entry, Context *context);

void puzzle_draw(const Look *look, Page *page, const Graded *graded, PuzzleView view, double x,
                 double y, double side);

/* The address in a puzzle's QR code. */
const char *puzzle_address(const Look *look, const char *url, const Puzzle *puzzle);
double puzzle_qr_side(const Look *look, const char *url);

/* Warns if a grid this wide is hard to write in, or its white dots may fill with ink. */
void warn_if_small(const Look *look, int size, Marks marks, double side, bool to_write_in,
                   const char *remedy, Context *context);
