/* A puzzle: its rules and its clues. A small value, copied freely. Cells are numbered by rows. */
#pragma once

#include "engine/puzzle/cells.h"
#include "engine/puzzle/groups.h"

typedef struct {
    uint8_t digits[MAX_CELLS]; /* 0 for an empty cell */
} Grid;

typedef struct {
    Rules rules;
    Grid givens;
    uint8_t right[MAX_CELLS];   /* the Mark to the right of each cell; blank in the last column */
    uint8_t below[MAX_CELLS];   /* the Mark under each cell; blank in the last row */
    uint8_t regions[MAX_CELLS]; /* of a jigsaw: from 0, in the order of their first cells */
    Groups groups;
} Puzzle;

/* The mark between two side-by-side cells, as it reads from `a` to `b`. */
Mark puzzle_mark(const Puzzle *puzzle, int a, int b);
void puzzle_set_mark(Puzzle *puzzle, int a, int b, Mark mark);

/* Just as they stand, unturned. */
bool puzzle_equal(const Puzzle *one, const Puzzle *other);

Cells grid_differences(const Grid *one, const Grid *other);
Cells grid_filled(const Grid *grid);
int puzzle_count_givens(const Puzzle *puzzle);
/* The marks that are drawn on boundaries, and the groups. */
int puzzle_count_clues(const Puzzle *puzzle);

/* The marks that it shows, or whose absence is a clue. */
Marks puzzle_marks_used(const Puzzle *puzzle);

/* For a reader, which writes every `w` as MARK_WHITE: sets the variant and the marks of the rules
 * from the clues and `negative`. `label` is what the file calls it. That settles only whether white
 * dots alone are a Consecutive, and whether no clue at all is still a Kropki. */
void puzzle_classify(Puzzle *puzzle, Variant label);
