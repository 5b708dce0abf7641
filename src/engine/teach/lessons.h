/* Picking what teaches best: a puzzle to solve in full, a moment for a lesson, a first hint. */
#pragma once

#include "engine/teach/moves.h"

typedef struct {
    Graded graded;
    Grid start;          /* the digits that are placed when it begins */
    int digits;          /* how many it goes on to place; 0 if there is no example */
    int rung;            /* the highest that it may use */
    Technique technique; /* that a lesson shows */
    bool is_set;         /* that was asked for, and no other will do */
    Mark mark;           /* that a first lesson shows */
} Example;

/* Each of these fills in an example from its puzzle. It returns a penalty, so that the best of
 * several puzzles can be chosen: the lower, the better it teaches. */
enum { USELESS_EXAMPLE = 1000 };

/* The whole solve, which should show each of the plainest reasons. */
int example_judge_worked(Example *example);

/* One digit that needs what is new at the puzzle's level, and nothing that was worked out before.
 */
int example_judge_lesson(Example *example);

/* For a newcomer to its rules: one digit that follows at a glance from a clue with its mark, or
 * with MARK_UNKNOWN, from one house. */
int example_judge_first_lesson(Example *example);

Walkthrough *example_walk(const Example *example);

/* The next digit from a board, with all its reasons. `board` is NULL for the givens. */
Walkthrough *hint_walk(const Graded *graded, const Grid *board);
/* The same for every digit. An easy puzzle's walk is always strict, or it would only follow dots.
 */
Walkthrough *hints_walk(const Graded *graded, bool is_strict);
