/* The ladder: solving as a person does, always from the lowest rung that has a step. */
#pragma once

#include "engine/solve/trace.h"

/* Climbs no higher than `top_rung`. True if it fills the grid. It takes the puzzle to have a
 * solution: on one that has none it ends safely, but its steps mean nothing. */
bool ladder_solve(const Puzzle *puzzle, int top_rung, Trace *trace);

/* Goes on from any position. */
bool ladder_continue(const Position *start, int top_rung, Trace *trace);

/* The whole ladder, trimmed to the steps that are needed, in the order for telling them. */
bool ladder_explain(const Puzzle *puzzle, Trace *trace);
