/* Picking, from a solve, the few steps that teach best. */
#pragma once

#include "engine/solve/grade.h"

enum { MAX_MOMENTS = 4, MAX_MOMENT_STEPS = 3 };

/* What one diagram shows: steps of a puzzle's explained trace, in order. */
typedef struct {
    int count;
    uint16_t steps[MAX_MOMENT_STEPS];
} Moment;

typedef struct {
    Graded graded;
    int count;
    Moment moments[MAX_MOMENTS];
} Example;

/* Each of these fills in the moments of an example from its puzzle's trace. It returns a penalty,
 * so that the best of several puzzles can be chosen: the lower, the better it teaches. */
enum { USELESS_EXAMPLE = 1000 };

/* The first placement, and then each that brings in a technique not yet shown. */
int moments_for_worked_example(Example *example, const Trace *trace);

/* One moment: a step of a technique that is new at the puzzle's level, and the placement that
 * follows if there is one. */
int moments_for_lesson(Example *example, const Trace *trace);

enum { STEPS_IN_A_DIAGRAM = 8, MOST_STEPS_IN_A_DIAGRAM = 10 };

/* For telling a whole solve: how many steps from `first` on share a diagram. It ends, if it can,
 * where the solve turns from placing digits back to ruling them out. */
int steps_in_diagram(const Trace *trace, int first);
