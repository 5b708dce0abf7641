/* The counting search. It reads a puzzle's clues and derives the rules itself: it uses neither the
 * ladder nor the tables in puzzle/, so that one mistake cannot fool both. */
#pragma once

#include "engine/puzzle/puzzle.h"
#include "engine/puzzle/random.h"

typedef enum {
    SOLUTIONS_NONE,
    SOLUTIONS_ONE,
    SOLUTIONS_SEVERAL,
    SOLUTIONS_UNDECIDED, /* the search gave up */
    SOLUTIONS_DISPUTED,  /* the search found one, and the ladder another: a fault in kropki */
    SOLUTIONS_COUNT,
} Solutions;

typedef struct {
    Solutions solutions;
    long count;    /* solutions met before stopping */
    long branches; /* the work done */
    Grid found[2]; /* the first two */
} Proof;

/* Looks for up to `most` solutions, at least 2 for a proof, and gives up after `budget` branches.
 * Marks may be MARK_UNKNOWN. */
void prove_count(const Puzzle *puzzle, long most, long budget, Proof *proof);

/* Looks for one solution, at random. */
void prove_any(const Puzzle *puzzle, Random *random, long budget, Proof *proof);

/* The usual question, within the usual limit. */
Solutions prove(const Puzzle *puzzle, Proof *proof);

/* Whether the givens alone, without any other clue, allow a solution other than this one. */
bool prove_needs_clues(const Puzzle *puzzle, const Grid *solution);
