/* The second stage: a different set of puzzles for each pupil. */
#pragma once

#include "jobs/worksheet/class.h"

/* `saved` is the output folder's last puzzles.jsonl, or NULL. */
ClassPuzzles *class_puzzles(const ClassPlan *plan, const Collection *saved, Context *context);
void class_puzzles_free(ClassPuzzles *puzzles);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ClassPuzzles, class_puzzles_free)
