/* Filling a class's places with puzzles. */
#pragma once

#include "jobs/worksheet/class.h"

/* `earlier` is all that the folder has held. A sheet of it that has the same settings and seed is
 * used again; its other puzzles are not, while new ones exist. */
ClassPuzzles *class_puzzles(const ClassPlan *plan, const Collection *earlier, Context *context);
void class_puzzles_free(ClassPuzzles *puzzles);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ClassPuzzles, class_puzzles_free)
