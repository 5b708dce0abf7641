/* The pupils' sheets, and the pages that go before them. */
#pragma once

#include "jobs/worksheet/class.h"

/* Fails if the plan's grids cannot fit. */
bool sheets_check(const ClassPlan *plan, Context *context);

enum { ALL_HANDOUTS = -1 };
/* As they go through the printer. For one handout, it has that pupil's pages alone. */
Document *sheets_lay_out(const ClassPlan *plan, const ClassPuzzles *puzzles, int handout,
                         Context *context);

/* Four characters that follow from a set's puzzles, and so tie its sheets to its key. */
const char *sheets_code(const ClassPlan *plan, const Entry *set);
/* NULL unless it is a course. */
const char *sheets_week(const ClassPlan *plan, int week);
