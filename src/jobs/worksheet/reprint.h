/* One pupil's pages again, from the folder's records. */
#pragma once

#include "jobs/worksheet/class.h"

/* The plan and puzzles are those of the run that the sheet is from. */
Product *reprint_make(const ClassPlan *plan, const ClassPuzzles *puzzles, const Build *build,
                      Context *context);
