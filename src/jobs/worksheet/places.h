/* A class's places. A run goes by its seed, and its sheets by their pupils and weeks. A sheet that
 * has been dealt keeps its puzzles and its code: it may only grow or shrink at its end. */
#pragma once

#include "jobs/worksheet/class.h"

/* In the order of the plan's places.  They point into the plan. */
Wishes *class_wishes(const ClassPlan *plan, Build *build);

/* Once they have their puzzles. */
void class_give_codes(const ClassPlan *plan, Build *build, Wishes *wishes);

/* Once they are settled: the sheets of this run that were printed and have since been withdrawn, or
 * cut short, each whole. They may be in pupils' hands. A puzzle's number is that of its week. */
Collection *class_earlier_sheets(const Build *build);

/* Filling a class's places, and dealing its examples. */
ClassPuzzles *class_puzzles(const ClassPlan *plan, Build *build, Context *context);
void class_puzzles_free(ClassPuzzles *puzzles);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ClassPuzzles, class_puzzles_free)
