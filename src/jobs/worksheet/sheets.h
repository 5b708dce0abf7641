/* The pupils' sheets, and the pages that go before them. */
#pragma once

#include "jobs/worksheet/class.h"

/* Fails if the plan's grids cannot fit. */
bool sheets_check(const ClassPlan *plan, Context *context);

enum { ALL_WEEKS = -1 };

/* Some of the handouts, up to but not including `end`, in one week or in all. */
typedef struct {
    int first, end, week;
} Portion;

/* As they go through the printer. With no portion, it is all of them and the demonstration. */
Document *sheets_lay_out(const ClassPlan *plan, const ClassPuzzles *puzzles, const Portion *portion,
                         Context *context);

/* The teacher's key: for each pupil, small answers with a first hint under each. */
Document *key_lay_out(const ClassPlan *plan, const ClassPuzzles *puzzles, Context *context);

/* Slides for the board: the rules of each kind of puzzle, and digits that are asked for before they
 * are told. */
Document *slides_lay_out(const ClassPlan *plan, const ClassPuzzles *puzzles, Context *context);

/* The plan and puzzles are those of the run that the sheet is from. */
Product *reprint_make(const ClassPlan *plan, const ClassPuzzles *puzzles, const Build *build,
                      Context *context);
