/* Which steps rest on which. */
#pragma once

#include "engine/solve/trace.h"

/* Keeps only the steps that a placement depends on, and gives each placement the reason that
 * needs the fewest of them. Every step still follows from the position before it. */
void trace_trim(Trace *trace, const Puzzle *puzzle);

/* For each step that can wait, the index of the first that cannot and that rests on it. For the
 * others, their own. */
void trace_find_due(const Trace *trace, const Puzzle *puzzle, int16_t due[MAX_STEPS]);

/* Lists, in order, the removals that step `index` rests on, directly or not, and then the step
 * itself. Placed digits are taken as they stand. Returns how many. */
int trace_reasons(const Trace *trace, const Puzzle *puzzle, int index, uint16_t steps[MAX_STEPS]);
