/* A puzzle: its rules and its clues. A small value, copied freely. Cells are numbered by rows. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MIN_SIZE = 4, MAX_SIZE = 9, MAX_CELLS = MAX_SIZE * MAX_SIZE };

/* What is drawn on the boundary between two side-by-side cells. */
typedef enum {
    MARK_BLANK,   /* no dot */
    MARK_WHITE,   /* the digits differ by 1 */
    MARK_BLACK,   /* one digit is double the other */
    MARK_UNKNOWN, /* says nothing: a clue set aside, or a blank where only some dots are shown */
    MARK_COUNT,
} Mark;

typedef struct {
    uint8_t size;
    uint8_t box_rows, box_columns; /* a box's height and width; 0 where there are no boxes */
    bool all_dots;                 /* every dot is shown, so a blank says that neither fits */
    bool one_two_black;            /* 1 and 2 never take a white dot */
} Rules;

typedef struct {
    uint8_t digits[MAX_CELLS]; /* 0 for an empty cell */
} Grid;

typedef struct {
    Rules rules;
    Grid givens;
    uint8_t right[MAX_CELLS]; /* the Mark to the right of each cell; blank in the last column */
    uint8_t below[MAX_CELLS]; /* the Mark under each cell; blank in the last row */
} Puzzle;

/* What is dealt unless something else is asked for. */
Rules rules_default(int size);
/* Gives the rules the usual boxes of their size, or none. False if the size has no boxes. */
bool rules_set_boxes(Rules *rules, bool boxes);
bool rules_equal(const Rules *a, const Rules *b);

enum {
    RULES_BOX_HEIGHTS = MAX_SIZE / 2 + 1, /* box_rows is 0, or at most half the size */
    RULES_OPTIONS = 4,                    /* the combinations of all_dots and one_two_black */
    RULES_KINDS = (MAX_SIZE + 1) * RULES_BOX_HEIGHTS * RULES_OPTIONS,
};

/* A different number below RULES_KINDS for each set of rules, to index caches with. */
int rules_kind(const Rules *rules);

static inline int rules_cells(const Rules *rules)
{
    return rules->size * rules->size;
}

/* Whether two digits may stand side by side across this mark. */
bool rules_allow(const Rules *rules, Mark mark, int a, int b);

/* The mark between two side-by-side cells, given in either order. */
Mark puzzle_mark(const Puzzle *puzzle, int a, int b);
int puzzle_count_givens(const Puzzle *puzzle);
int puzzle_count_dots(const Puzzle *puzzle);
