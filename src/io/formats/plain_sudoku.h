/* Plain sudoku as other programs write it, at the sizes that have boxes:
 *
 *     sdm   every cell on one line, with . or 0 for an empty one
 *     sdk   a line for each row
 *     ss    the same, with | between the boxes and lines of dashes between their bands
 */
#pragma once

#include "io/formats/clues.h"

/* Whether one starts at this line. A number or a row of dots in a letter does not count, and nor
 * does a full grid, which is an answer. */
bool plain_sudoku_starts(const char *text);

/* Whether a line names the columns of a table of puzzles. */
bool plain_sudoku_is_header(const char *line);

/* What was read besides the puzzle. */
typedef struct {
    bool shows_boxes;
    const char *solution; /* that followed a puzzle on its line, or NULL */
    char *words;          /* any on that line, which might be a rule; the caller frees them */
} PlainExtras;

/* Sets the size, any boxes that are drawn, and the givens. `text` and `line` are as for
 * text_grid_read(), and move past the puzzle even if it is faulty. */
bool plain_sudoku_read(char **text, int *line, Entry *entry, PlainExtras *extras, Context *context);

void plain_sudoku_write_line(const Puzzle *puzzle, GString *out);
void plain_sudoku_write_rows(const Puzzle *puzzle, bool is_ruled, GString *out);
