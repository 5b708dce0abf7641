/* Filling a class's places, and dealing its examples. */
#pragma once

#include "jobs/worksheet/class.h"

ClassPuzzles *class_puzzles(const ClassPlan *plan, Build *build, Context *context);
void class_puzzles_free(ClassPuzzles *puzzles);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ClassPuzzles, class_puzzles_free)
