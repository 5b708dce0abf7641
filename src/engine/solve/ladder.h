/* The ladder: a solver that works as a person does. It never guesses, and always takes a step from
 * the lowest rung of techniques that has one. */
#pragma once

#include "engine/solve/trace.h"

/* Solves with the rungs up to `top_rung`. True if it fills the grid. It assumes that the puzzle has
 * a solution: on one that has none it ends safely, but its steps mean nothing. */
bool ladder_solve(const Puzzle *puzzle, int top_rung, Trace *trace);

/* The same with all the techniques up to the rung of this one, but for itself. */
bool ladder_solve_without(const Puzzle *puzzle, Technique technique, Trace *trace);

/* The same, from a position instead of the givens. */
bool ladder_continue(const Position *start, int top_rung, Trace *trace);

/* Solves on from trace->last, several times faster. It takes every step that a rung offers, and not
 * only the cheapest, so it ends at the same place and on the same rung, but by steps that are no
 * measure of effort. */
bool ladder_rush(int top_rung, Trace *trace);

/* Solves with every rung, keeps only the steps that are needed, and puts them in the order in which
 * they are best explained. True if it fills the grid. */
bool ladder_explain(const Puzzle *puzzle, Trace *trace);

typedef void (*PatternSink)(void *data, const Step *step, const Removal *removals);

/* Gives the sink every step above the plain rungs that this position offers, but for chains. */
void ladder_list_patterns(const Position *position, int top_rung, PatternSink sink, void *data);
