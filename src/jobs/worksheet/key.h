/* The teacher's key: for each pupil, small answers with a first hint under each. */
#pragma once

#include "jobs/worksheet/class.h"

Document *key_lay_out(const ClassPlan *plan, const ClassPuzzles *puzzles, Context *context);
