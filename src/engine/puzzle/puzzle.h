/* A puzzle: its rules and its clues. A small value, copied freely. Cells are numbered by rows. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MIN_SIZE = 4, MAX_SIZE = 9, MAX_CELLS = MAX_SIZE * MAX_SIZE };

typedef enum {
    MARK_BLANK,
    MARK_WHITE,
    MARK_BLACK,
    MARK_UNKNOWN, /* says nothing: a clue set aside, or a blank where only some dots are shown */
    MARK_COUNT,
} Mark;

typedef struct {
    uint8_t size;
    uint8_t box_rows, box_columns; /* both 0 where there are no boxes */
    bool all_dots;                 /* so a blank boundary is a clue too */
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

/* A different number below RULES_KINDS for each set of rules, to index caches with. */
enum { RULES_KINDS = (MAX_SIZE + 1) * 5 * 4 };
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
