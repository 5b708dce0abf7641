/* Laying out the pupils' sheets. */
#pragma once

#include "jobs/worksheet/class.h"

/* Checks, before any puzzle is dealt, that the grids will fit. */
bool sheets_check(const ClassPlan *plan, Context *context);

Document *sheets_lay_out(const ClassPlan *plan, const ClassPuzzles *puzzles, Context *context);

/* The line that gives the seed, or NULL if the puzzles were not dealt. */
const char *sheets_seed_line(const ClassPlan *plan, const ClassPuzzles *puzzles);
