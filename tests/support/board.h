/* A grid with pencil marks, and the rules stated afresh, for the checkers of explanations. It
 * shares nothing with the solvers. */
#pragma once

#include "support/harness.h"

/* What binds the cells in hand, besides their houses. */
typedef struct {
    bool ignores_marks;
    bool differ, rise;
    int total;      /* 0 for any */
    Mark operation; /* by which all the cells make `target`, unless that is 0 */
    long target;
    bool is_odd, is_even; /* their sum */
    unsigned used;        /* digits that none may have */
} Bond;

enum { FIRST_DIAGONAL = 27 };

/* Sets of digits have bit d for digit d. Houses are 0 to 8 rows, 9 to 17 columns, 18 to 26 boxes or
 * regions, and then the diagonals. */
typedef struct {
    const Puzzle *puzzle;
    int size, houses;
    unsigned may[MAX_CELLS];
    bool placed[MAX_CELLS];
    int cells[MAX_CELLS], count; /* those in hand: of one step, or one sentence */
    Bond bond;
    unsigned negative; /* the marks whose absence may be leant on */
} Board;

Board board_of(const Puzzle *puzzle);
void board_place(Board *board, int cell, int digit);
bool board_is_full(const Board *board);

bool in_house(const Board *board, int cell, int house);
bool sees(const Board *board, int a, int b);
/* As it reads from `a` to `b`, or -1 if the cells are not side by side. */
int mark_between(const Board *board, int a, int b);
/* Whether `x` and then `y` may lie across a mark. */
bool mark_allows(const Board *board, int mark, int x, int y);
/* Whether these digits give the target. */
bool digits_make(Mark operation, long target, const int *digits, int count);

/* The number of solutions, up to `most`, by plain backtracking. */
long count_plainly(const Puzzle *puzzle, long most);

bool is_own(const Board *board, int cell);
bool all_in(const Board *board, int house);
/* Whether the cells in hand, from `index` on, can be filled from `may` so that `cell` is `digit`.
 */
bool can_fill(const Board *board, const unsigned *may, int *digits, int index, int cell, int digit);
/* The digits that a house still needs, and can put nowhere but in the cells in hand. */
unsigned confined(const Board *board, int house);
bool fish_removes(const Board *board, int lines, int cell, int digit);
