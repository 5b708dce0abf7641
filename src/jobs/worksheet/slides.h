/* The demonstration as slides for the board: the puzzle, and then a move on each. */
#pragma once

#include "jobs/worksheet/class.h"

Document *slides_lay_out(const ClassPlan *plan, const ClassPuzzles *puzzles, Context *context);
