/* Planning a class's sheets. Wrong input is found here, before any puzzle is dealt. */
#pragma once

#include "jobs/worksheet/class.h"

/* The request must outlive the plan. */
ClassPlan *class_plan(const WorksheetRequest *request, Context *context);
/* The plan that made a folder's puzzles, which become its places. */
ClassPlan *class_plan_again(const WorksheetRequest *request, const Collection *saved,
                            Context *context);

void class_plan_free(ClassPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ClassPlan, class_plan_free)
