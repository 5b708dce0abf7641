/* Why a puzzle has no solution, or several. Every answer is found by the counting search. */
#pragma once

#include "engine/prove/prove.h"

enum { MAX_CLUES = 3 * MAX_CELLS, MAX_MENDS = 4 };

typedef enum { CLUE_GIVEN, CLUE_RIGHT, CLUE_BELOW } ClueKind;

typedef struct {
    ClueKind kind;
    int cell;
    int value; /* a digit, 0 for none, or a Mark */
} Clue;

typedef struct {
    int count;
    Clue items[MAX_CLUES];
} Clues;

int clue_value(const Puzzle *puzzle, const Clue *clue);

/* For a puzzle with no solution: clues that cannot all hold. True if none of them can be left
 * out; false if the search ran out of work before it could tell. */
bool diagnose_conflict(const Puzzle *puzzle, Clues *conflict);

/* Changes to one clue of a conflict, each of which leaves exactly one solution. */
void diagnose_mends(const Puzzle *puzzle, const Clues *conflict, Clues *mends);

/* For a puzzle with several solutions: givens that leave one. A single given if any will do.
 * False if the search ran out of work. */
bool diagnose_settle(const Puzzle *puzzle, const Proof *proof, Clues *givens);
